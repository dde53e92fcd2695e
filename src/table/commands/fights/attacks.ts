import type { CommonAction } from '../../model/action';
import { type Aim, attackOf, type Blow, type CommonAttack, landed } from '../../model/attack';
import type { CommonEntry, CommonResult } from '../../model/entry';
import { healthOf, standingAt, standingOf } from '../../model/health';
import { byId } from '../../model/ids';
import { isReply } from '../../model/purpose';
import { refuse } from '../../model/refusal';
import { isHero } from '../../model/roster';
import { GM } from '../../model/seat';
import type { CommonTable } from '../../model/table';
import { currentTurn } from '../../model/turn';
import { aimingOf, isOutOfTurn } from '../../plans/aiming';
import { fightView } from '../../views/fight';
import { giveUpAttack } from '../actions/open-actions';
import type { Change } from '../change';
import { fighterOf, fightOf, showFighters } from './fighters';
import { changeHealth } from './health';
import { goAhead } from './turns';

export function fighterSheetIds({ fight }: CommonTable, fighterIds: readonly (string | null | undefined)[]): string[] {
  return fight?.fighters.filter(({ id }) => fighterIds.includes(id)).map(({ characterId }) => characterId) ?? [];
}

/** The sheets of everyone in an attack. */
export function attackSheetIds(aim: Aim | undefined, table: CommonTable): string[] {
  return aim ? fighterSheetIds(table, [aim.fighterId, ...aim.targetIds, ...aim.allyIds]) : [];
}

/** Brings those in an attack out of hiding, and notes whose turns it uses. */
function engage(change: Change, action: CommonAction, aim: Aim): void {
  const fight = fightOf(change);
  goAhead(change, aim.fighterId);
  const turn = currentTurn(fight);
  // An attack that is made again in a later round has used its allies' turns already.
  const usesTurns = action.turn === null || action.turn.round === turn.round;
  const attacker = fighterOf(change, aim.fighterId);
  const allies = aim.allyIds.map((id) => fighterOf(change, id));
  for (const fighter of [attacker, ...allies, ...aim.targetIds.map((id) => fighterOf(change, id))])
    showFighters(change, [fighter]);
  const yetToAct = allies.filter(({ actedIn }) => usesTurns && actedIn < turn.round).map(({ id }) => id);
  fight.allyIds = [...new Set([...fight.allyIds, ...yetToAct])];
  if ([attacker.id, ...yetToAct].includes(fight.turnId ?? '')) fight.progress = 'attacked';
  action.turn = turn;
}

/**
 * Makes an action an attack, or with no aim stops it being one. False if it is a player's attack outside their turn,
 * which then waits as a declaration.
 */
export function takeAim(change: Change, action: CommonAction, given: Aim | undefined): boolean {
  if (isReply(action.purpose)) return true;
  if (!given) {
    giveUpAttack(change, action);
    if (action.purpose.kind === 'attack') Object.assign(action, { purpose: { kind: 'test' }, turn: null });
    return true;
  }
  const { table, seat } = change;
  const attacker = fighterOf(change, given.fighterId);
  const targetIds = [...new Set(given.targetIds)].map((id) => fighterOf(change, id).id);
  if (attacker.characterId !== action.characterId) refuse('notYourAttack');
  if (!standingAt(table)(attacker)) refuse('fighterDown', { name: attacker.name });
  if (targetIds.includes(attacker.id)) refuse('ownTarget');

  const waits = isOutOfTurn(seat, fightView(table, seat)?.turnId, attacker.id, action);
  const draft = { targetIds, allyIds: seat.role === 'gm' ? given.allyIds : [] };
  Object.assign(action, { fighterId: attacker.id, purpose: { kind: 'next' } });
  const { allies } = aimingOf(fightView(table, GM), attacker.characterId, action, draft);
  const aim = { targetIds, allyIds: allies.map(({ id }) => id), weaponId: given.weaponId, promptIds: given.promptIds };
  Object.assign(action, { purpose: { kind: 'attack', ...aim }, stage: waits ? 'declared' : 'set', secret: false });
  if (!waits) engage(change, action, { ...aim, fighterId: attacker.id });
  return !waits;
}

/** An attack needs no narration, unless its player put it into words. */
export function asAttack<E extends CommonResult>(entry: E, attack: CommonAttack): E {
  return Object.assign(entry, { name: attack.attacker, attack, narration: entry.words ? null : '' });
}

/** Sets a blow's damage, or with null makes it a miss. The target's health follows. */
export function strike(change: Change, entryId: number, attack: CommonAttack, blow: Blow, damage: number | null): void {
  const { table, rules } = change;
  const [was, now] = [blow.damage ?? 0, damage ?? 0];
  const wounds = blow.npc ? undefined : rules.fights.wounds;
  const onBoard = table.fight?.id === attack.fightId && byId(table.fight.fighters, blow.id) !== undefined;
  const stillHero = !blow.npc && isHero(table.roster, blow.id);
  if (wounds && stillHero) wounds.owe(change, blow.id, entryId, now - was);
  else if (stillHero || (blow.npc && onBoard))
    changeHealth(change, blow.id, entryId, Math.min(was, blow.mostLost ?? was), Math.min(now, blow.mostLost ?? now));
  const left = onBoard && damage !== null && !wounds ? standingOf(healthOf(table, blow.id)) : null;
  Object.assign(blow, { hit: damage !== null, damage: now, left, unanswered: false });
}

/** An attack succeeds if any blow hits. A defence played against one succeeds if none does. */
export function judgeAttack(entry: Pick<CommonResult, 'outcome'>, attack: CommonAttack & { defended?: boolean }): void {
  const hit = landed(attack);
  entry.outcome = hit === null ? null : hit === Boolean(attack.defended) ? 'failure' : 'success';
}

/** Returns a struck attack's damage. The entry keeps its figures, for the log. */
export function withdrawAttack(change: Change, entry: CommonEntry): void {
  const attack = attackOf(entry);
  if (attack) for (const blow of attack.blows) if (blow.damage) strike(change, entry.id, attack, { ...blow }, null);
}
