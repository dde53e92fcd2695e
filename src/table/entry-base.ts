import * as v from 'valibot';
import { EntryId, Id, Name, Narration, Time } from './fields';
import { type ActionBase, Difficulty } from './table-base';

const OUTCOMES = ['success', 'failure', 'stalemate', 'automatic'] as const;

export const EntryBase = v.object({
  id: EntryId,
  at: Time,
  characterId: v.nullable(Id),
  name: Name,
  struck: v.boolean(),
});
export type EntryBase = v.InferOutput<typeof EntryBase>;

export const ResultBase = v.object({
  ...EntryBase.entries,
  words: Narration,
  difficulty: v.nullable(Difficulty),
  revealed: v.boolean(),
  /** Null until judged. */
  outcome: v.nullable(v.picklist(OUTCOMES)),
  /** Null until the GM narrates; empty if the GM skipped it. */
  narration: v.nullable(Narration),
});
export type ResultBase = v.InferOutput<typeof ResultBase>;

export function resultBase(base: EntryBase, action: ActionBase | undefined): ResultBase {
  return {
    ...base,
    words: action?.words ?? '',
    difficulty: action?.difficulty ?? null,
    revealed: action?.revealed ?? false,
    outcome: null,
    narration: null,
  };
}

const SECRET_STEP = 2 ** -20;

/** Public entries count 1, 2, 3. Secret ones take fractions between them, and so leave no gap for a player to see. */
export function nextEntryId(lastId: number, secret: boolean): number {
  return secret ? lastId + SECRET_STEP : Math.floor(lastId) + 1;
}

export function publicResult(entry: ResultBase): ResultBase {
  const { id, at, characterId, name, struck, words, revealed, outcome, narration } = entry;
  return {
    id,
    at,
    characterId,
    name,
    struck,
    words,
    revealed,
    outcome,
    narration,
    difficulty: revealed ? entry.difficulty : null,
  };
}
