import * as v from 'valibot';
import { sheetOf } from '../../commands/change';
import { readsNothing } from '../../commands/definition';
import { CALL, CharacterIds, confirm, DECLARATION, newAction } from '../../commands/open-actions';
import { gmOnly, refOwner } from '../../commands/permissions';
import { readsTarget, subjectOf, Target } from '../../commands/target';
import { byId } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { nameOf } from '../../model/names';
import { Id } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { facing, type Opposition } from '../model/action';
import { attributeOfPlay } from '../model/commitment';
import { judgePlay } from '../model/judging';
import { Score, scoreOf } from '../model/sheet';
import { type CardChange, cardCommand } from './definition';
import { asJudgeable, nameOpponents } from './judged-plays';

/** A nameless opponent's attribute, or a group that opposes with its best. */
const CardOpponent = v.union([
  v.object({ value: Score }),
  v.object({ characterIds: CharacterIds, attributeId: v.nullable(Id) }),
]);
export type CardOpponent = v.InferOutput<typeof CardOpponent>;

function oppositionOf(change: CardChange, opponent: CardOpponent): Opposition {
  if ('value' in opponent)
    return { name: 'Opponent', value: opponent.value, characterIds: [], attributeId: null, scores: [] };
  const group = opponent.characterIds.map((id) => sheetOf(change, id));
  const [first] = group;
  if (!first) refuse('invalid', 'Choose who opposes.');
  const scores = change.table.attributes.map(({ id }) => ({
    id,
    value: Math.max(...group.map((sheet) => scoreOf(sheet, id))),
  }));
  const powers = group.length === 1 ? first.powers.map(({ id, intensity }) => ({ id, value: intensity })) : [];
  // A group is not named for its best member, which would tell players who that is.
  return {
    ...opponent,
    name: group.length === 1 ? nameOf(first) : `${group.length} opponents`,
    value: null,
    scores: [...scores, ...powers.filter(({ id }) => !byId(scores, id))].slice(0, LIMITS.rows),
  };
}

export const opposePlay = cardCommand({
  schema: v.object({ type: v.literal('opposePlay'), target: Target, opponent: v.nullable(CardOpponent) }),
  permits: gmOnly,
  reads: ({ target, opponent }, table) => ({
    ...readsTarget({ target }, table),
    sheets: opponent && 'characterIds' in opponent ? opponent.characterIds : [],
  }),
  apply(change, { target, opponent }) {
    const subject = subjectOf(change, target);
    const opposition = opponent && oppositionOf(change, opponent);
    if ('stage' in subject) {
      if (subject.attack) refuse('rule', 'An attack is opposed by the fighters in it.');
      subject.opponent = facing(opposition, attributeOfPlay(change.table, subject.entering?.commitment)?.id);
      return;
    }
    const entry = asJudgeable(subject);
    entry.opponent = facing(opposition, attributeOfPlay(change.table, entry)?.id);
    if (entry.opponent?.value === null) refuse('invalid', 'Choose the attribute that they oppose with.');
    nameOpponents(change, entry);
    judgePlay(entry);
  },
});

export const callPlay = cardCommand({
  schema: v.object({ type: v.literal('callPlay'), ...CALL, attributeId: v.nullable(Id) }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { actions, words, difficulty, attributeId }) {
    for (const ref of actions) {
      const action = newAction(change, ref);
      if (action) Object.assign(confirm(action), { words, difficulty, ruledId: attributeId });
    }
  },
});

export const declarePlay = cardCommand({
  schema: v.object({ type: v.literal('declarePlay'), ...DECLARATION, skillId: v.nullable(Id) }),
  permits: refOwner,
  reads: readsNothing,
  apply(change, { action: ref, words, skillId, attributeId }) {
    const action = newAction(change, ref);
    if (action) Object.assign(action, { words, skillId, suggestedId: attributeId });
  },
});
