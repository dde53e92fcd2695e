import * as v from 'valibot';
import { cardById } from '../../../rules/cards/decks';
import { logEvent, memberOf } from '../../commands/change';
import { readsNothing } from '../../commands/definition';
import { fightOf } from '../../commands/fighters';
import { gmOnly } from '../../commands/permissions';
import { readsTarget, subjectOf, Target } from '../../commands/target';
import { nameOf } from '../../model/names';
import { Count } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { CardId } from '../model/action';
import { exchangeCard } from '../model/commitment';
import { ExtraSchema, uses } from '../model/extras';
import { judgePlay } from '../model/judging';
import { cardIdsOf } from '../model/table';
import { judgeBlows } from './attacks';
import { discardCards, drawCard, takeFromBank } from './dealing';
import { type CardChange, cardCommand } from './definition';
import { asJudgeable } from './rulings';
import { canLoseCards, regain } from './wounds';

/** Going back a few turns finds each round's own card. */
const EXCHANGES_KEPT = 20;

function turnExchange(change: CardChange, round: number, card: string): void {
  const { table } = change;
  const { suit, value, aura } = cardById(card);
  table.exchanges = [...table.exchanges, { round, card }].slice(-EXCHANGES_KEPT);
  const regaining =
    aura === 'positive' ? table.hands.filter((hand) => hand.wounds > 0 && canLoseCards(change, hand)) : [];
  for (const hand of regaining) regain(change, hand, 1);
  discardCards(change, [card]);
  logEvent(change, null, {
    type: 'exchange',
    suit,
    value,
    regained: regaining.map(({ id }) => nameOf(memberOf(change, id))),
  });
}

/** A real deck's card is tapped in. */
export function beginRound(change: CardChange, round: number): void {
  const card = uses(change.table, 'exchange') ? drawCard(change) : null;
  if (card) turnExchange(change, round, card);
}

const flipExchange = cardCommand({
  schema: v.object({ type: v.literal('flipExchange'), round: Count, card: v.nullable(CardId) }),
  undoable: true,
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { round, card }) {
    const { table } = change;
    if (fightOf(change).round !== round || exchangeCard(table) || !uses(table, 'exchange')) return;
    const flipped = (table.realDeck ? card : drawCard(change)) ?? refuse('rule', 'There is no card to flip.');
    if (!cardIdsOf(table.deck).includes(flipped)) refuse('rule', 'That card is not in this deck.');
    turnExchange(change, round, flipped);
  },
});

const spendDoom = cardCommand({
  schema: v.object({ type: v.literal('spendDoom'), target: Target, card: CardId }),
  undoable: true,
  permits: gmOnly,
  reads(intent, table, rules) {
    return { entries: [...(readsTarget(intent, table).entries ?? []), ...(rules.readsToAmend(table).entries ?? [])] };
  },
  apply(change, { target, card }) {
    const subject = subjectOf(change, target);
    if (!takeFromBank(change, card)) refuse('missing', 'That card is no longer in the Doom bank.');
    discardCards(change, [card]);
    if ('stage' in subject) {
      subject.doom = [...subject.doom, card];
      if (subject.entering) subject.entering.commitment.doom = subject.doom;
    } else if (subject.kind === 'play' && subject.attack) {
      subject.doom = [...subject.doom, card];
      judgeBlows(change, subject, subject.attack);
    } else {
      const entry = asJudgeable(subject);
      judgePlay(Object.assign(entry, { doom: [...entry.doom, card] }));
    }
  },
});

const setExtra = cardCommand({
  schema: v.object({ type: v.literal('setExtra'), extra: ExtraSchema, on: v.boolean() }),
  undoable: true,
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { extra, on }) {
    const { table } = change;
    table.extras = [...table.extras.filter((each) => each !== extra), ...(on ? [extra] : [])];
    if (!uses(table, 'doom')) discardCards(change, table.bank.splice(0));
    if (!uses(table, 'exchange')) table.exchanges = [];
  },
});

export const EXTRA_COMMANDS = [flipExchange, spendDoom, setExtra] as const;
