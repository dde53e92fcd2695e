import * as v from 'valibot';
import { DECK_IDS } from '../../rules/cards/decks';
import { Count, Narration } from './primitives';

/** Bookkeeping that the log notes. A seat that reads an event reads all of it, so it holds no secret. */
export const TableEvent = v.variant('type', [
  /** Format 1 stored an event as its words. */
  v.object({ type: v.literal('sentence'), text: Narration }),
  v.object({ type: v.literal('opening'), open: v.boolean() }),
  v.object({ type: v.literal('openingEnded') }),
  v.object({ type: v.literal('damaged'), damage: Count }),
  v.object({ type: v.literal('damageWithdrawn') }),
  v.object({ type: v.literal('healed'), wounds: Count }),
  v.object({ type: v.literal('redealt') }),
  v.object({ type: v.literal('dealtIn') }),
  v.object({ type: v.literal('pinSkipped') }),
  v.object({ type: v.literal('deckChanged'), deck: v.picklist(DECK_IDS) }),
]);
export type TableEvent = v.InferOutput<typeof TableEvent>;
