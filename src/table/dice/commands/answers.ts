import * as v from 'valibot';
import { isKnownAction } from '../../commands/actions/open-actions';
import { readsTarget, subjectOf, Target } from '../../commands/actions/target';
import { pastAction, readsToTakeBack, reopen, returnToTurn } from '../../commands/history/take-back';
import { gmOnly } from '../../commands/permissions';
import { LIMITS } from '../../model/limits';
import { EntryId, Id } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { isGone } from '../../model/roster';
import { Opponent, unrolled } from '../model/action';
import { lastAnswer } from '../model/entry';
import { abandonDefence, withdrawDefence } from './attacks';
import { diceCommand } from './definition';
import { amendRoll, opposingSetup, unoppose } from './opposing';
import { oppose } from './rolling';
import { uncountReal } from './sides';

export const opposeTest = diceCommand({
  schema: v.object({ type: v.literal('opposeTest'), target: Target, opponent: v.nullable(Opponent) }),
  permits: gmOnly,
  reads: (intent, table) => ({ ...readsTarget(intent, table), sheets: [intent.opponent?.characterId] }),
  apply(change, { target, opponent }) {
    const subject = subjectOf(change, target);
    if (!('stage' in subject)) return oppose(change, amendRoll(change, subject.id), opponent);
    if (subject.purpose.kind === 'attack') refuse('attackNotOpposed');
    if (opponent?.characterId === subject.characterId) refuse('ownOpponent');
    // Checks the opponent's pool now, so that the GM sees any fault and the player's roll is not refused later.
    if (opponent) opposingSetup(change, opponent, 'standard');
    Object.assign(subject, { opponent, difficulty: null });
  },
});

/** Strikes an answer and leaves the test. An answer that someone rolled or typed is asked for again. */
export const takeBackAnswer = diceCommand({
  // An answer from format 1 has no id.
  schema: v.object({ type: v.literal('takeBackAnswer'), entryId: EntryId, answerId: v.nullable(Id), reopenAs: Id }),
  permits: gmOnly,
  goesBack: true,
  reads: readsToTakeBack,
  apply(change, { entryId, answerId, reopenAs }) {
    const { table } = change;
    if (isKnownAction(table, reopenAs)) return;
    const entry = amendRoll(change, entryId);
    const answer = lastAnswer(entry) ?? refuse('noAnswer');
    if ((entry.answered?.actionId ?? null) !== answerId) refuse('answerTakenBack');
    const action = answerId === null ? undefined : pastAction(change, entryId, answerId);
    const fighterId = entry.answered?.fighterId ?? null;
    if (action) returnToTurn(change, action);
    uncountReal(change, entry, answer);
    if (entry.attack) withdrawDefence(change, entry, fighterId);
    const struckAnswers = [...entry.struckAnswers, answer].slice(-LIMITS.rows);
    Object.assign(entry, { answer: null, answered: null, outcome: null, narration: null, struckAnswers });

    if (action && (action.characterId ?? action.entering) && !isGone(table.roster, answer.characterId))
      reopen(change, unrolled(action), reopenAs);
    else if (entry.attack) abandonDefence(entry, fighterId, 'gone');
    else unoppose(change, entry);
  },
});
