import * as v from 'valibot';
import { readsNothing } from '../../commands/definition';
import { fightOf } from '../../commands/fighters';
import { gmOnly } from '../../commands/permissions';
import { readsTarget, subjectOf, Target } from '../../commands/target';
import { Count } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { CardId } from '../model/action';
import { exchangeCard } from '../model/commitment';
import { ExtraSchema, uses } from '../model/extras';
import { judgePlay } from '../model/judging';
import { cardIdsOf } from '../model/table';
import { judgeBlows } from './attacks';
import { discardCards, drawCard, takeFromBank } from './dealing';
import { cardCommand } from './definition';
import { turnExchange } from './exchanges';
import { asJudgeable } from './judged-plays';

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
