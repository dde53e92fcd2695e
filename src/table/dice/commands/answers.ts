import * as v from 'valibot';
import { readsToAmend } from '../../commands/definition';
import { isMet } from '../../commands/open-actions';
import { gmOnly } from '../../commands/permissions';
import { readsTarget, subjectOf, Target } from '../../commands/target';
import { LIMITS } from '../../model/limits';
import { EntryId, Id } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { isGone } from '../../model/roster';
import { Opponent } from '../model/action';
import { lastAnswer } from '../model/entry';
import { abandonDefence, withdrawDefence } from './attacks';
import { diceCommand } from './definition';
import { reopened } from './reopened';
import { amendRoll, oppose, opposingSetup, unoppose } from './rolling';
import { uncountReal } from './sides';

export const opposeTest = diceCommand({
  schema: v.object({ type: v.literal('opposeTest'), target: Target, opponent: v.nullable(Opponent) }),
  permits: gmOnly,
  reads: (intent, table) => ({ ...readsTarget(intent, table), sheets: [intent.opponent?.characterId] }),
  apply(change, { target, opponent }) {
    const subject = subjectOf(change, target);
    if (!('stage' in subject)) return oppose(change, amendRoll(change, subject.id), opponent);
    if (subject.aim) refuse('rule', 'An attack is opposed by the fighters in it.');
    if (opponent?.characterId === subject.characterId) refuse('rule', 'A character cannot oppose their own test.');
    // Refused now, the fault is the GM's to see; refused at the roll, it would be the player's.
    if (opponent) opposingSetup(change, opponent, 'standard');
    Object.assign(subject, { opponent, difficulty: null });
  },
});

/** Strikes an answer and leaves the test. An answer that someone rolled or typed is asked for again. */
export const takeBackAnswer = diceCommand({
  // An answer from format 1 has no id.
  schema: v.object({ type: v.literal('takeBackAnswer'), entryId: EntryId, answerId: v.nullable(Id), reopenAs: Id }),
  undoable: true,
  permits: gmOnly,
  reads: readsToAmend,
  apply(change, { entryId, answerId, reopenAs }) {
    const { table } = change;
    if (isMet(table, reopenAs)) return;
    const entry = amendRoll(change, entryId);
    const [answer, origin] = [lastAnswer(entry), entry.answerOrigin];
    if (!answer) refuse('rule', 'That test has no answer to take back.');
    if ((origin?.id ?? null) !== answerId) refuse('rule', 'That answer was taken back.');
    uncountReal(change, entry, answer);
    if (origin?.defends) withdrawDefence(change, entry, origin.defends);
    const struckAnswers = [...entry.struckAnswers, answer].slice(-LIMITS.rows);
    Object.assign(entry, { answer: null, answerOrigin: null, outcome: null, narration: null, struckAnswers });
    const gone = isGone(table.roster, answer.characterId);
    if (origin && !gone && (origin.characterId !== null || origin.entering))
      table.actions.push({ ...reopened(origin), id: reopenAs });
    else if (origin?.defends) abandonDefence(change, entry, origin.defends);
    else unoppose(change, entry);
  },
});
