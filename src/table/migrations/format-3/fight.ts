import { changeRecords, fieldsOf, numberOf, type OldRecord, recordsIn, without } from '../step';

// In format 2 the order said who had acted: everyone before the acting fighter. `spentIn` was the round in which a
// fighter had attacked along with another, and so had no turn of their own.

export const conditionTo3 = (old: OldRecord): OldRecord => ({ ...old, damage: 0 });

export function fighterIn(fight: OldRecord, id: unknown): OldRecord | undefined {
  return recordsIn(fight.fighters).find((fighter) => fighter.id === id);
}

function isPassed(fight: OldRecord, fighter: OldRecord): boolean {
  const ids = recordsIn(fight.fighters).map(({ id }) => id);
  return ids.indexOf(fighter.id) < ids.indexOf(fight.turnId);
}

function attackedAlong(fight: OldRecord, fighter: OldRecord): boolean {
  return fighter.spentIn === fight.round && fighter.id !== fight.turnId && !isPassed(fight, fighter);
}

function hasActed(fight: OldRecord, fighter: OldRecord): boolean {
  return isPassed(fight, fighter) || attackedAlong(fight, fighter);
}

/** The turn that a fighter's open attack belongs to: this one, or else their last. */
export function turnOfAttack(fight: OldRecord, attackerId: unknown): OldRecord | null {
  const attacker = fighterIn(fight, attackerId);
  if (!attacker) return null;
  const round = numberOf(fight.round);
  if (attacker.id === fight.turnId || attackedAlong(fight, attacker)) return { round, turnId: fight.turnId };
  return { round: isPassed(fight, attacker) ? round : round - 1, turnId: attacker.id };
}

function progressOf(fight: OldRecord, actions: readonly OldRecord[]): string {
  const open = actions.filter(({ aim }) => turnOfAttack(fight, fieldsOf(aim).fighterId)?.turnId === fight.turnId);
  if (fight.attacked === true || open.some(({ entering }) => entering)) return 'attacked';
  return open.length > 0 ? 'acted' : 'nothing';
}

/** Players are in the next round already if only hidden fighters have a turn to come. Format 3 counts as they do. */
function roundOf(fight: OldRecord): unknown {
  const round = numberOf(fight.round);
  const toCome = recordsIn(fight.fighters).filter(
    (each) => each.id === fight.turnId || (!hasActed(fight, each) && numberOf(fieldsOf(each.health).value) > 0),
  );
  return numberOf(fight.reached) > round && toCome.every(({ hidden }) => hidden) ? round + 1 : fight.round;
}

function fighterTo3(old: OldRecord): OldRecord {
  const conditions = changeRecords(old.conditions, conditionTo3);
  return { ...without(old, 'spentIn'), label: '', counters: [], conditions };
}

export function fightTo3(old: OldRecord, actions: readonly OldRecord[]): OldRecord {
  const round = numberOf(old.round);
  const progress = progressOf(old, actions);
  // Their conditions have yet to count down in this round, which they will as this turn ends.
  const allies = progress === 'nothing' ? [] : recordsIn(old.fighters).filter((each) => attackedAlong(old, each));
  return {
    ...without(old, 'attacked', 'reached', 'past'),
    round: roundOf(old),
    newOrder: null,
    progress,
    allyIds: allies.map(({ id }) => id),
    fighters: changeRecords(old.fighters, (each) => ({
      ...without(fighterTo3(each), 'health'),
      actedIn: hasActed(old, each) && !allies.includes(each) ? round : Math.max(0, round - 1),
    })),
  };
}

export function fightViewTo3(old: OldRecord): OldRecord {
  const fighters = changeRecords(old.fighters, (each) => ({ ...fighterTo3(each), acted: hasActed(old, each) }));
  return { ...without(old, 'canGoBack'), newOrder: null, fighters };
}
