import * as v from 'valibot';
import { DECK_IDS } from '../../rules/cards/decks';
import { Difference } from './difference';
import { Standing } from './health';
import { LIMITS } from './limits';
import { Count, Id, listOf, Name, Narration, whole } from './primitives';
import { Question } from './question';

const Names = listOf(Name, LIMITS.fighters);

/** One thing that differs between two sheets. Null is a row that one of them lacks. */
const SheetChange = v.object({
  part: v.string(),
  name: v.string(),
  before: v.nullable(v.string()),
  after: v.nullable(v.string()),
});
export type SheetChange = v.InferOutput<typeof SheetChange>;

/** Bookkeeping that the log notes. A seat that reads an event reads all of it, but for the numbers of an NPC's health. */
export const TableEvent = v.variant('type', [
  /** Format 1 stored an event as its words. */
  v.object({ type: v.literal('sentence'), text: Narration }),
  v.object({ type: v.literal('opening'), open: v.boolean() }),
  v.object({ type: v.literal('openingEnded') }),
  v.object({ type: v.literal('damaged'), damage: Count }),
  v.object({ type: v.literal('damageWithdrawn') }),
  v.object({ type: v.literal('healed'), wounds: Count }),
  v.object({ type: v.literal('exchange'), suit: Id, value: Count, regained: listOf(Name, LIMITS.characters) }),
  v.object({ type: v.literal('redealt') }),
  v.object({ type: v.literal('dealtIn') }),
  v.object({ type: v.literal('fightBegun'), heroes: Names, foes: Names }),
  v.object({ type: v.literal('round'), round: Count }),
  v.object({ type: v.literal('joined'), others: Count }),
  v.object({ type: v.literal('left') }),
  v.object({ type: v.literal('delayed') }),
  v.object({ type: v.literal('cardsStay') }),
  v.object({ type: v.literal('condition'), name: Name, on: v.boolean() }),
  v.object({
    type: v.literal('health'),
    npc: v.boolean(),
    healed: v.boolean(),
    amount: v.nullable(Count),
    left: Standing,
    /** The condition that caused it, if any did. */
    cause: v.optional(Name),
  }),
  v.object({
    type: v.literal('fightEnded'),
    rounds: Count,
    fighters: listOf(v.object({ name: Name, ...Standing.entries }), LIMITS.fighters),
  }),
  v.object({ type: v.literal('handout'), title: Name }),
  v.object({ type: v.literal('gave'), to: Name, gift: Name, amount: v.nullable(Count) }),
  v.object({ type: v.literal('question'), question: Question, face: whole(1, 6) }),
  v.object({ type: v.literal('pinSkipped') }),
  v.object({ type: v.literal('bought'), name: Name, from: Name, to: Name, price: Count }),
  v.object({ type: v.literal('scoresChanged'), changes: v.array(SheetChange), differences: v.array(Difference) }),
  v.object({ type: v.literal('deckChanged'), deck: v.picklist(DECK_IDS) }),
]);
export type TableEvent = v.InferOutput<typeof TableEvent>;
