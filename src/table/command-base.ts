import * as v from 'valibot';
import { EntryId, Id, listOf, Name, Narration, Notes } from './fields';
import { LIMITS } from './limits';
import { Difficulty } from './table-base';

/** What the GM's tap is for: a character's next action, or one already made. */
export const Target = v.union([v.object({ characterId: Id }), v.object({ entryId: EntryId })]);
export type Target = v.InferOutput<typeof Target>;

export const CharacterIds = listOf(Id, LIMITS.characters);

export const DECLARATION = { characterId: Id, words: Narration, attributeId: v.nullable(Id) };
export const CALL = { characterIds: CharacterIds, words: Narration, difficulty: v.nullable(Difficulty) };

export const ACTION_COMMANDS = [
  v.object({ type: v.literal('setDifficulty'), target: Target, difficulty: v.nullable(Difficulty) }),
  v.object({ type: v.literal('reveal'), target: Target, revealed: v.boolean() }),
  v.object({ type: v.literal('setAttribute'), characterId: Id, attributeId: Id }),
  v.object({ type: v.literal('grant'), characterId: Id }),
  v.object({ type: v.literal('cancel'), actionId: Id }),
  v.object({ type: v.literal('narrate'), entryId: EntryId, text: Narration }),
  v.object({ type: v.literal('takeBack'), entryId: EntryId }),
] as const;
export type ActionCommand = v.InferOutput<(typeof ACTION_COMMANDS)[number]>;

export const TABLE_COMMANDS = [
  v.object({ type: v.literal('note'), text: Narration }),
  v.object({ type: v.literal('scene'), text: Name }),
  v.object({ type: v.literal('renameTable'), name: Name }),
  v.object({ type: v.literal('setGmNotes'), notes: Notes }),
  v.object({ type: v.literal('binTable'), binned: v.boolean() }),
] as const;
export type TableCommand = v.InferOutput<(typeof TABLE_COMMANDS)[number]>;
