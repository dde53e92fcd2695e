import * as v from 'valibot';
import { readsTarget, subjectOf, Target } from '../../commands/actions/target';
import { fightOf } from '../../commands/fights/fighters';
import { readsToHarm } from '../../commands/fights/health';
import { gmOnly } from '../../commands/permissions';
import { Count } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { currentTurn } from '../../model/turn';
import { CardId, type OpenCardAction } from '../model/action';
import type { PlayEntry } from '../model/entry';
import { ExtraSchema, uses } from '../model/extras';
import { judgePlay } from '../model/judging';
import { exchangeCard, inDeck } from '../model/table';
import { judgeBlows } from './attacks';
import { discardCards, drawCard, takeFromBank } from './dealing';
import { type CardChange, cardCommand, cardSituation } from './definition';
import { turnExchange } from './exchanges';
import { asJudgeable } from './rulings';

const flipExchange = cardCommand({
  schema: v.object({ type: v.literal('flipExchange'), round: Count, card: v.nullable(CardId) }),
  permits: gmOnly,
  apply(change, { round, card }) {
    const { table } = change;
    if (currentTurn(fightOf(change)).round !== round || exchangeCard(cardSituation(change)) || !uses(table, 'exchange'))
      return;
    const flipped = (table.realDeck ? card : drawCard(change)) ?? refuse('noCardToFlip');
    if (!inDeck(table, [flipped])) refuse('notInDeck');
    turnExchange(change, round, flipped);
  },
});

/** Gives an action or a play the Doom cards that are spent on it, and judges a play anew. */
export function setDoom(change: CardChange, subject: OpenCardAction | PlayEntry, doom: string[]): void {
  subject.doom = doom;
  if (!('stage' in subject)) return subject.attack ? judgeBlows(change, subject, subject.attack) : judgePlay(subject);
  if (subject.entering) subject.entering.commitment.doom = doom;
}

const spendDoom = cardCommand({
  schema: v.object({ type: v.literal('spendDoom'), target: Target, card: CardId }),
  permits: gmOnly,
  reads: (intent, table) => readsToHarm(readsTarget(intent, table).entries?.[0] ?? table.lastEntryId, table),
  apply(change, { target, card }) {
    const found = subjectOf(change, target);
    const subject = 'stage' in found || (found.kind === 'play' && found.attack) ? found : asJudgeable(found);
    if (!takeFromBank(change, card)) refuse('notInBank');
    discardCards(change, [card]);
    setDoom(change, subject, [...subject.doom, card]);
  },
});

const setExtra = cardCommand({
  schema: v.object({ type: v.literal('setExtra'), extra: ExtraSchema, on: v.boolean() }),
  permits: gmOnly,
  apply(change, { extra, on }) {
    const { table } = change;
    table.extras = [...table.extras.filter((each) => each !== extra), ...(on ? [extra] : [])];
    if (!uses(table, 'doom')) discardCards(change, table.bank.splice(0));
    if (!uses(table, 'exchange')) table.exchanges = [];
  },
});

export const EXTRA_COMMANDS = [flipExchange, spendDoom, setExtra] as const;
