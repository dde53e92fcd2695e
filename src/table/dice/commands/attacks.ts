import { damageOf } from '../../../rules/dice/attack';
import { sheetOf } from '../../commands/characters/members';
import { asAttack, judgeAttack, strike } from '../../commands/fights/attacks';
import { fighterOf, fightOf } from '../../commands/fights/fighters';
import { type Aim, newBlow } from '../../model/attack';
import { fighterById } from '../../model/fight';
import { byId, newId } from '../../model/ids';
import { nameOf } from '../../model/names';
import { refuse } from '../../model/refusal';
import { type DiceAction, newDiceAction } from '../model/action';
import type { DiceAttack, RollEntry, Side } from '../model/entry';
import { planDefence } from '../plans/test';
import { type DiceChange, diceSituation } from './definition';
import { thrownSide } from './sides';

function blowAt({ attack }: RollEntry, fighterId: string | null): [DiceAttack, DiceAttack['blows'][number]] {
  const blow = byId(attack?.blows ?? [], fighterId);
  return attack && blow ? [attack, blow] : refuse('notATarget');
}

/** Settles the blow at one target. With no defence, its value is 0. */
export function defend(change: DiceChange, entry: RollEntry, fighterId: string | null, defence: Side | null): void {
  const [attack, blow] = blowAt(entry, fighterId);
  blow.defence = defence;
  const margin = entry.side.value - (defence?.value ?? 0);
  strike(change, entry.id, attack, blow, damageOf(margin, attack.bonus ?? 0, attack.damageRule));
  judgeAttack(entry, attack);
}

/** Leaves a blow waiting for its defence again, and returns its damage. */
export function withdrawDefence(change: DiceChange, entry: RollEntry, fighterId: string | null): void {
  const [attack, blow] = blowAt(entry, fighterId);
  strike(change, entry.id, attack, blow, null);
  Object.assign(blow, { hit: null, defence: null, ruled: false });
}

/** Cancelling a defence lets the attack miss. One that can no longer be made leaves the attack unanswered. */
export function abandonDefence(entry: RollEntry, fighterId: string | null, why: 'cancelled' | 'gone'): void {
  const [attack, blow] = blowAt(entry, fighterId);
  if (why === 'gone') blow.unanswered = true;
  else blow.hit = false;
  judgeAttack(entry, attack);
}

/** Each target defends apart: at once, unless a player or the GM's real dice are to be asked. */
export function finishAttack(
  change: DiceChange,
  entry: RollEntry,
  { fighterId, turn }: DiceAction,
  { targetIds, weaponId, promptIds }: Omit<Aim, 'fighterId'>,
): void {
  const fight = fightOf(change);
  const table = diceSituation(change);
  const attacker = fighterOf(change, fighterId ?? '');
  const targets = targetIds.flatMap((id) => fighterById(table.fight, id) ?? []);
  const held = byId(sheetOf(change, attacker.characterId).modifiers, weaponId);
  const weapon = held ? nameOf(held) : entry.side.skill;
  const attack: DiceAttack = {
    fightId: fight.id,
    attacker: attacker.name,
    npc: attacker.npc,
    weapon,
    bonus: held?.damage ?? 0,
    damageRule: table.damageRule,
    blows: targets.map((target) => ({ ...newBlow(target), defence: null })),
  };
  asAttack(entry, attack).difficulty = null;

  const { kind } = entry.side.test;
  const real = fight.realDice || (entry.side.real && change.seat.role === 'gm');
  for (const target of targets) {
    const setup = planDefence(table, sheetOf(change, target.characterId), target, kind);
    const prompted = promptIds.includes(target.id);
    if (setup && (prompted || real))
      change.table.actions.push({
        ...newDiceAction(newId(change.random), target.characterId),
        fighterId: target.id,
        purpose: {
          kind: 'defence',
          entryId: entry.id,
          attackerId: attacker.id,
          attacker: attacker.name,
          weaponId,
          weapon,
          prompted,
        },
        turn,
        stage: 'set',
        kind,
        entering: prompted ? null : { setup, faces: [] },
      });
    else defend(change, entry, target.id, setup && thrownSide(change, setup, false));
  }
}
