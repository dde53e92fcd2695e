import * as v from 'valibot';
import { actionOf, CommonAction, newCommonAction } from '../../model/action';
import { LIMITS } from '../../model/limits';
import { EntryId, Id, listOf, Name, rowsOf } from '../../model/primitives';
import { CommonTable } from '../../model/table';
import { Face, MOST_FACES } from './entry';
import { Choice, Dice, Kind, Setup } from './setup';
import { emptyTallies, Tallies } from './tally';

/** A character with one of its skills, or nameless dice. */
export const Opponent = v.object({
  characterId: v.nullable(Id),
  skillId: v.nullable(Id),
  dice: Dice,
  /** The GM rolls real dice for an NPC or a nameless opponent. */
  real: v.boolean(),
});
export type Opponent = v.InferOutput<typeof Opponent>;

export const DiceAction = v.object({
  ...CommonAction.entries,
  choice: v.nullable(Choice),
  /** The kind of test that the GM called for, or that an answer must match. */
  kind: v.nullable(Kind),
  opponent: v.nullable(Opponent),
  answers: v.nullable(v.object({ entryId: EntryId, name: Name, skill: Name })),
  entering: v.nullable(v.object({ setup: Setup, faces: listOf(Face, MOST_FACES), secret: v.boolean() })),
});
export type DiceAction = v.InferOutput<typeof DiceAction>;

export const DiceTable = v.object({
  game: v.literal('dice'),
  ...CommonTable.entries,
  chainRaises: v.boolean(),
  openings: listOf(Id, LIMITS.characters),
  actions: rowsOf(DiceAction, Infinity),
  latest: v.nullable(v.object({ entryId: EntryId, clearedOpening: v.optional(Id) })),
  tallies: Tallies,
  secretTallies: Tallies,
});
export type DiceTable = v.InferOutput<typeof DiceTable>;

export function newDiceTable(base: CommonTable): DiceTable {
  return {
    game: 'dice',
    ...base,
    chainRaises: true,
    openings: [],
    actions: [],
    latest: null,
    tallies: emptyTallies(),
    secretTallies: emptyTallies(),
  };
}

export function newDiceAction(id: string, characterId: string | null): DiceAction {
  return { ...newCommonAction(id, characterId), choice: null, kind: null, opponent: null, answers: null };
}

export function ownTest(actions: readonly DiceAction[], characterId: string): DiceAction | undefined {
  return actionOf(
    actions.filter(({ answers }) => !answers),
    characterId,
  );
}

/** The action that a character's next roll is for. An answer to someone else's test comes before their own. */
export function nextTest(actions: readonly DiceAction[], characterId: string): DiceAction | undefined {
  const theirs = actions.filter((action) => action.characterId === characterId);
  return theirs.find(({ entering }) => entering) ?? theirs.find(({ answers }) => answers) ?? theirs[0];
}

/** A choice with what the GM has ruled laid over it. */
export function ruledChoice(choice: Choice, action: DiceAction | undefined): Choice {
  return { ...choice, attributeId: action?.ruledId ?? choice.attributeId, kind: action?.kind ?? choice.kind };
}
