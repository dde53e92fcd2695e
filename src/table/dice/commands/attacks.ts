import { damageOf } from '../../../rules/dice/attack';
import { asAttack, countAttack, partiesTo } from '../../commands/aiming';
import { memberOf, sheetOf } from '../../commands/change';
import { fightOf } from '../../commands/fighters';
import { judgeAttack, strike } from '../../commands/harm';
import { saveSheet } from '../../commands/save-sheet';
import { type Aim, type Defence, newBlow } from '../../model/attack';
import { rangeOf } from '../../model/counter';
import { byId, newId, withRow } from '../../model/ids';
import { nameOf } from '../../model/names';
import { refuse } from '../../model/refusal';
import { newDiceAction } from '../model/action';
import { defenceSetup } from '../model/arms';
import type { DiceAttack, RollEntry, Side } from '../model/entry';
import type { DiceChange } from './definition';
import { sideOf, throwDice } from './sides';

function meet(change: DiceChange, entry: RollEntry, fighterId: string, defence: Side | null | 'abandoned'): void {
  const { attack } = entry;
  const blow = byId(attack?.blows ?? [], fighterId);
  if (!attack || !blow) refuse('missing', 'That fighter was not a target.');
  if (defence === 'abandoned') blow.hit = false;
  else {
    blow.defence = defence;
    strike(
      change,
      entry.id,
      attack,
      blow,
      damageOf(entry.side.value - (defence?.value ?? 0), attack.bonus ?? 0, attack.damageRule),
    );
  }
  judgeAttack(entry, attack);
}

export function finishDefence(change: DiceChange, entry: RollEntry, { fighterId }: Defence, side: Side): void {
  meet(change, entry, fighterId, side);
}

/** Leaves a blow waiting for its defence again, and returns its damage. */
export function withdrawDefence(change: DiceChange, entry: RollEntry, { fighterId }: Defence): void {
  const { attack } = entry;
  const blow = byId(attack?.blows ?? [], fighterId);
  if (!attack || !blow) refuse('missing', 'That fighter was not a target.');
  strike(change, entry.id, attack, blow, null);
  Object.assign(blow, { hit: null, defence: null, ruled: false });
}

/** An attack whose defence is cancelled, or whose target has gone, does nothing to that target. */
export function abandonDefence(change: DiceChange, entry: RollEntry, { fighterId }: Defence): void {
  meet(change, entry, fighterId, 'abandoned');
}

/** Each target defends apart: at once, unless a player or the GM's real dice are to be asked. */
export function finishAttack(change: DiceChange, entry: RollEntry, aim: Aim): void {
  const { table } = change;
  const fight = fightOf(change);
  const { attacker, targets } = partiesTo(change, aim);
  const held = byId(sheetOf(change, attacker.characterId).modifiers, aim.weaponId);
  const weapon = held ? nameOf(held) : entry.side.skill;
  const blows = targets.map((target) => ({ ...newBlow(target), defence: null }));
  const attack: DiceAttack = {
    fightId: fight.id,
    attacker: attacker.name,
    npc: attacker.npc,
    weapon,
    bonus: held?.damage ?? 0,
    damageRule: table.damageRule,
    blows,
  };
  asAttack(entry, attack).difficulty = null;
  countAttack(change, aim);
  const { kind } = entry.side.test;
  const real = fight.realDice || (entry.side.real && change.seat.role === 'gm');
  for (const { id: fighterId, characterId } of targets) {
    const setup = defenceSetup(sheetOf(change, characterId), kind, table, fighterId);
    const prompted = aim.promptIds.includes(fighterId);
    if (setup && (prompted || real))
      table.actions.push({
        ...newDiceAction(newId(change.random), characterId),
        stage: 'set',
        kind,
        answers: { entryId: entry.id, characterId: entry.characterId, name: attacker.name, skill: weapon },
        defends: { fighterId, attackerId: attacker.id, attacker: attacker.name, weapon, prompted },
        entering: prompted ? null : { setup, faces: [] },
      });
    else
      meet(
        change,
        entry,
        fighterId,
        setup && sideOf(change, setup, throwDice(change, setup), { real: false, secret: false }),
      );
  }
}

/** Damage comes off the counter that the sheet marks as health, unless the hero has since become an NPC. */
export function harmHero(change: DiceChange, characterId: string, damage: number): number | null {
  if (memberOf(change, characterId).npc) return null;
  const sheet = sheetOf(change, characterId);
  const counter = byId(sheet.counters, sheet.healthId);
  if (!counter) return null;
  const value = Math.min(Math.max(counter.value, rangeOf(counter).max), Math.max(0, counter.value - damage));
  saveSheet(change, { ...sheet, counters: withRow(sheet.counters, { ...counter, value }) });
  return Math.max(0, counter.value) - value;
}
