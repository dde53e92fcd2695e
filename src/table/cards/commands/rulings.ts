import * as v from 'valibot';
import { CALL, openCalled } from '../../commands/actions/calls';
import { DECLARATION, newAction } from '../../commands/actions/open-actions';
import { readsTarget, subjectOf, Target } from '../../commands/actions/target';
import type { EntryOf } from '../../commands/change';
import { knownSheet, sheetOf } from '../../commands/characters/members';
import { unseenAmong } from '../../commands/fights/fighters';
import { gmOnly, refOwner } from '../../commands/permissions';
import { attackOf } from '../../model/attack';
import { Id } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { isGone } from '../../model/roster';
import { CardOpponent, opposingIds } from '../model/action';
import type { PlayEntry } from '../model/entry';
import { judgePlay } from '../model/judging';
import type { CardSheet } from '../model/sheet';
import { attributeOfPlay } from '../model/table';
import { oppositionOf } from '../plans/opposition';
import { type CardChange, cardCommand, type CardShapes } from './definition';

export function asJudgeable(entry: EntryOf<CardShapes>): PlayEntry {
  if (attackOf(entry)) refuse('attackSettled');
  return entry.kind === 'play' && entry.total !== null ? entry : refuse('noTotal');
}

/** Runs after every command: drops opponents who are gone, and tells each player of theirs as the sheets now stand. */
export function settleOpponents(change: CardChange): void {
  const { table } = change;
  for (const action of table.actions) {
    const characterIds = opposingIds(action.opponent).filter((id) => !isGone(table.roster, id));
    if (action.opponent?.kind === 'characters')
      action.opponent = characterIds.length > 0 ? { ...action.opponent, characterIds } : null;
    const unread = characterIds.some((id) => !knownSheet(change, id));
    if (unread && action.told) continue;
    const playedId = action.ruledId ?? undefined;
    action.told = action.opponent && oppositionOf(table, action.opponent, playedId, (id) => knownSheet(change, id));
  }
}

export const opposePlay = cardCommand({
  schema: v.object({ type: v.literal('opposePlay'), target: Target, opponent: v.nullable(CardOpponent) }),
  permits: gmOnly,
  reads: ({ target, opponent }, table) => ({
    ...readsTarget({ target }, table),
    sheets: opposingIds(opponent),
  }),
  apply(change, { target, opponent }) {
    const subject = subjectOf(change, target);
    const { table } = change;
    const read = (id: string): CardSheet => sheetOf(change, id);
    opposingIds(opponent).forEach(read);
    if ('stage' in subject) {
      if (['attack', 'defence'].includes(subject.purpose.kind)) refuse('attackNotOpposed');
      subject.opponent = opponent;
      return;
    }
    const entry = asJudgeable(subject);
    entry.opponent = opponent && oppositionOf(table, opponent, attributeOfPlay(table, entry)?.id, read);
    if (entry.opponent?.value === null) refuse('noOpposingAttribute');
    entry.unnamed = unseenAmong(table, opposingIds(opponent));
    judgePlay(entry);
  },
});

export const callPlay = cardCommand({
  schema: v.object({
    type: v.literal('callPlay'),
    ...CALL,
    attributeId: v.nullable(Id),
    opponent: v.optional(CardOpponent),
  }),
  permits: gmOnly,
  reads: ({ opponent }) => ({ sheets: opposingIds(opponent) }),
  apply(change, { attributeId, opponent = null, ...call }) {
    for (const action of openCalled(change, call)) Object.assign(action, { ruledId: attributeId, opponent });
  },
});

export const declarePlay = cardCommand({
  schema: v.object({ type: v.literal('declarePlay'), ...DECLARATION, skillId: v.nullable(Id) }),
  permits: refOwner,
  apply(change, { action: ref, words, skillId, attributeId }) {
    const action = newAction(change, ref);
    if (action) Object.assign(action, { words, skillId, suggestedId: attributeId });
  },
});
