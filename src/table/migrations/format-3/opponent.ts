import { fieldsOf, numberOf, type OldRecord, recordsIn } from '../step';

/** Format 2 stored this as the name of an opponent with no sheet. */
const NAMELESS = 'Opponent';
const MOST_DICE = 100;
const GROUP = /^(\d+) opponents$/;

/** A pool of dice, rolled or not. */
export function setupTo3(old: OldRecord): OldRecord {
  return old.characterId === null && old.name === NAMELESS ? { ...old, name: '' } : old;
}

function diceOf({ die, rank, staticDice }: OldRecord): unknown[] {
  const length = Math.min(numberOf(rank), MOST_DICE);
  return Array.from({ length }, () => die).concat(staticDice ?? []);
}

/** Who opposed a roll. Format 1 kept only the name, so the rest is read from their answer. */
export function rollOpponentTo3({ opponent: name, origin, answer }: OldRecord): unknown {
  if (typeof name !== 'string') return name;
  const { characterId = null, test } = fieldsOf(answer);
  const dice = characterId === null ? diceOf(fieldsOf(test)) : [];
  return setupTo3({ characterId, choice: null, dice, real: false, ...fieldsOf(fieldsOf(origin).opponent), name });
}

/** Who opposes a play. A guest's copy names no characters, so there a group's size is read from its name. */
export function oppositionTo3({ name, value, characterIds, attributeId }: OldRecord): OldRecord {
  if (Array.isArray(characterIds) && characterIds.length > 0) {
    const count = characterIds.length;
    return { opponent: { kind: 'characters', characterIds, attributeId }, name: count > 1 ? '' : name, count, value };
  }
  const group = typeof name === 'string' ? GROUP.exec(name) : null;
  return {
    opponent: value === null ? null : { kind: 'score', value },
    name: group || name === NAMELESS ? '' : name,
    count: Number(group?.[1] ?? 1),
    value,
  };
}

/** The same for an open action, which kept all of its opponent's scores. */
export function toldTo3(old: OldRecord, ruledId: unknown): OldRecord {
  const score = recordsIn(old.scores).find(({ id }) => id === (old.attributeId ?? ruledId));
  return oppositionTo3({ ...old, value: score?.value ?? old.value });
}
