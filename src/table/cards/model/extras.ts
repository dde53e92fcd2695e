import * as v from 'valibot';
import type { Card } from '../../../rules/cards/card';
import { type DeckId, isOdd } from '../../../rules/cards/decks';
import { type CardSheet, scoreOf } from './sheet';

/** Each rule that is borrowed from a published game, with the decks that it is for. */
const EXTRA_DECKS = {
  handByEdge: ['superhero'],
  exchange: ['superhero'],
  doom: ['superhero'],
  fourScores: ['fantasy'],
  spells: ['fantasy'],
  codes: ['superhero', 'fantasy'],
} satisfies Record<string, DeckId[]>;
export type Extra = keyof typeof EXTRA_DECKS;

const EXTRAS = Object.keys(EXTRA_DECKS) as Extra[];
export const ExtraSchema = v.picklist(EXTRAS);

export function extrasFor(deck: DeckId): Extra[] {
  return EXTRAS.filter((extra) => EXTRA_DECKS[extra].some((each) => each === deck));
}

export interface WithExtras {
  deck: DeckId;
  extras: readonly Extra[];
}

export function uses({ deck, extras }: WithExtras, extra: Extra): boolean {
  return extras.includes(extra) && extrasFor(deck).includes(extra);
}

/** Whether a card that is played from a hand goes to the GM, and not to the discards. */
export function goesToBank(table: WithExtras, card: Card): boolean {
  return uses(table, 'doom') && isOdd(card);
}

export const USUAL_EDGE = 2;
export const handByEdge = (edge: number): number => edge + 2;

/** The scores of a Fantasy NPC, each of which stands for two attributes. */
export const FOUR_SCORES = [
  { name: 'Coordination', ids: ['agility', 'dexterity'] },
  { name: 'Physique', ids: ['endurance', 'strength'] },
  { name: 'Intellect', ids: ['reason', 'perception'] },
  { name: 'Essence', ids: ['spirit', 'presence'] },
] as const;

/** An NPC whose pairs differ, as a hero's do, keeps all eight. */
export function hasFourScores(table: WithExtras, sheet: CardSheet, npc: boolean): boolean {
  return (
    npc && uses(table, 'fourScores') && FOUR_SCORES.every(({ ids: [a, b] }) => scoreOf(sheet, a) === scoreOf(sheet, b))
  );
}
