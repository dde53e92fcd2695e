import * as v from 'valibot';
import { levelName } from '../../../rules/cards/ladder';
import { amend, type EntryOf, sheetOf } from '../../commands/change';
import { readsNothing } from '../../commands/definition';
import { CALL, CharacterIds, confirm, DECLARATION, openAction, readsTarget, Target } from '../../commands/open-actions';
import { characterOwner, gmOnly } from '../../commands/permissions';
import { nameOf } from '../../model/names';
import { Id } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import type { Opposition, PlayEntry } from '../model/entry';
import { judgePlay } from '../model/judging';
import { Score, scoreOf } from '../model/sheet';
import { type CardChange, cardCommand, type CardShapes } from './definition';

export function requireLevel(difficulty: number | null): void {
  if (difficulty !== null && !levelName(difficulty)) refuse('invalid', 'The difficulty must be one of the six levels.');
}

export function asJudgeable(entry: EntryOf<CardShapes>): PlayEntry {
  return entry.kind === 'play' && entry.total !== null
    ? entry
    : refuse('rule', 'That action was automatic, so there is no total to judge.');
}

/** A nameless opponent's attribute, or a group that opposes with its best. */
const CardOpponent = v.union([v.object({ value: Score }), v.object({ characterIds: CharacterIds, attributeId: Id })]);
export type CardOpponent = v.InferOutput<typeof CardOpponent>;

function oppositionOf(change: CardChange, opponent: CardOpponent): Opposition {
  if ('value' in opponent) return { name: 'Opponent', value: opponent.value };
  const group = opponent.characterIds.map((id) => sheetOf(change, id));
  const [first] = group;
  if (!first) refuse('invalid', 'Choose who opposes.');
  // A group is not named for its best member, which would tell players who that is.
  const name = group.length === 1 ? nameOf(first) : `a group of ${group.length}`;
  return { name, value: Math.max(...group.map((sheet) => scoreOf(sheet, opponent.attributeId))) };
}

export const opposePlay = cardCommand({
  schema: v.object({ type: v.literal('opposePlay'), target: Target, opponent: v.nullable(CardOpponent) }),
  permits: gmOnly,
  reads: ({ target, opponent }) => ({
    ...readsTarget({ target }),
    sheets: opponent && 'characterIds' in opponent ? opponent.characterIds : [],
  }),
  apply(change, { target, opponent }) {
    const opposition = opponent && oppositionOf(change, opponent);
    if ('entryId' in target)
      judgePlay(Object.assign(asJudgeable(amend(change, target.entryId)), { opponent: opposition }));
    else confirm(openAction(change, target.characterId)).opponent = opposition;
  },
});

export const callPlay = cardCommand({
  schema: v.object({ type: v.literal('callPlay'), ...CALL, attributeId: v.nullable(Id) }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { characterIds, words, difficulty, attributeId }) {
    requireLevel(difficulty);
    const ruling = { words, difficulty, ruledId: attributeId, suggestedId: null, opponent: null };
    for (const id of characterIds) Object.assign(confirm(openAction(change, id)), ruling);
  },
});

export const declarePlay = cardCommand({
  schema: v.object({ type: v.literal('declarePlay'), ...DECLARATION, skillId: v.nullable(Id) }),
  permits: characterOwner,
  reads: readsNothing,
  apply(change, { characterId, words, skillId, attributeId }) {
    Object.assign(openAction(change, characterId), { words, skillId, suggestedId: attributeId });
  },
});
