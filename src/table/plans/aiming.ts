import type { CommonAction } from '../model/action';
import type { Aim } from '../model/attack';
import { fighterById, fighterFor } from '../model/fight';
import { byId } from '../model/ids';
import type { MemberSummary } from '../model/roster';
import { GM, type Seat } from '../model/seat';
import type { CommonTable } from '../model/table';
import { type FightView, fightView, type SeenFighter } from '../views/fight';

/** What a tray holds for an action in either game. What is missing comes from the action or the sheet. */
export interface CommonDraft {
  attributeId?: string | null;
  skillId?: string | null;
  /** Null is no weapon. */
  weaponId?: string | null;
  targetIds?: string[];
  allyIds?: string[];
}

/** What a plan reads of a table in either game. Every seat's view has it. */
export interface Situation {
  seat: Seat;
  roster: readonly MemberSummary[];
  fight: FightView | null;
}

/** A table as its plans read it, with nothing withheld. */
export function situationOf<T extends CommonTable>(table: T, seat: Seat): Omit<T, 'fight'> & Situation {
  return { ...table, seat, fight: fightView(table, GM) };
}

/** An action's part in the fight. */
export interface Aiming {
  /** Who would attack. There is nobody if the character is not fighting, or the action cannot be an attack. */
  fighter: SeenFighter | undefined;
  targets: SeenFighter[];
  allies: SeenFighter[];
}

/** An attack that has its targets. */
export type Aimed = Aiming & { fighter: SeenFighter; weaponId: string | null };

/** A reply, or a test that the GM has called for or ruled on, cannot become an attack. */
export function mayAim(action: CommonAction | undefined): boolean {
  const kind = action?.purpose.kind ?? 'next';
  return kind === 'next' || kind === 'attack' || (kind === 'test' && action?.stage === 'declared');
}

/** The fighter who makes a character's action, if they are fighting. */
export function actorOf(
  fight: FightView | null,
  characterId: string,
  action: Pick<CommonAction, 'fighterId'> | undefined,
): SeenFighter | undefined {
  return fighterById(fight, action?.fighterId) ?? fighterFor(fight, characterId);
}

/** Fills in a draft's targets, allies and weapon from its action, if that is already an attack. */
export function withAimOf<D extends CommonDraft>(action: CommonAction | undefined, draft: D): D {
  if (action?.purpose.kind !== 'attack') return draft;
  const { targetIds, allyIds, weaponId } = action.purpose;
  return { targetIds, allyIds, weaponId, ...draft };
}

export function aimingOf(
  fight: FightView | null,
  characterId: string,
  action: CommonAction | undefined,
  draft: CommonDraft,
): Aiming {
  const fighter = mayAim(action) ? actorOf(fight, characterId, action) : undefined;
  if (!fight || !fighter) return { fighter: undefined, targets: [], allies: [] };
  const { targetIds, allyIds } = withAimOf(action, draft);
  const others = (ids: readonly string[] = []): SeenFighter[] =>
    [...new Set(ids)].flatMap((id) => (id === fighter.id ? [] : (byId(fight.fighters, id) ?? [])));
  const targets = others(targetIds);
  const allies = others(allyIds).filter((ally) => ally.npc && ally.state !== 'down' && !targets.includes(ally));
  return { fighter, targets, allies };
}

export function aimedWith(aiming: Aiming, weaponId: string | null): Aimed | null {
  const { fighter, targets } = aiming;
  return fighter && targets.length > 0 ? { ...aiming, fighter, weaponId } : null;
}

/** How a command names a planned attack. */
export function aimOf({ fighter, targets, allies, weaponId }: Aimed, promptIds: string[]): Aim {
  const idsOf = (fighters: SeenFighter[]): string[] => fighters.map(({ id }) => id);
  return { fighterId: fighter.id, targetIds: idsOf(targets), weaponId, allyIds: idsOf(allies), promptIds };
}

/** The NPCs of the attacker's side who have yet to act, and can attack along with it. */
export function possibleAllies(fight: FightView, { fighter, targets, allies }: Aiming): SeenFighter[] {
  if (!fighter?.npc) return [];
  return fight.fighters.filter(
    (each) =>
      each.npc &&
      each.side === fighter.side &&
      each.state !== 'down' &&
      (!each.acted || allies.includes(each)) &&
      ![fighter, ...targets].includes(each),
  );
}

/** A player's attack outside their own turn is only a declaration, until the GM lets it through. */
export function isOutOfTurn(
  seat: Seat,
  turnId: string | null | undefined,
  fighterId: string,
  action: CommonAction | undefined,
): boolean {
  const letThrough = action?.purpose.kind === 'attack' && action.stage === 'set';
  return seat.role !== 'gm' && turnId !== fighterId && !letThrough;
}

/** Whether an attack waits for the GM to let it through. It stops waiting once its fighter's turn comes. */
export function asksToAttack({ purpose, stage, fighterId }: CommonAction, fight: FightView | null): boolean {
  return purpose.kind === 'attack' && stage === 'declared' && fighterId !== fight?.turnId;
}
