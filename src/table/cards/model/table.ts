import * as v from 'valibot';
import type { Card } from '../../../rules/cards/card';
import { DECK_IDS, type DeckId, DECKS } from '../../../rules/cards/decks';
import type { Health } from '../../model/health';
import { byId } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { nameOf } from '../../model/names';
import { Count, Id, listOf, Name, rowsOf, whole } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { CommonTable } from '../../model/table';
import { CardId, CardIds, type Commitment, HouseRuleSchema, OpenCardAction } from './action';
import { COMBAT_STYLES, CombatStyle } from './combat-style';
import { ExtraSchema, extrasFor } from './extras';
import { type CardSheet, CardTemplate, HandSize } from './sheet';

export const DeckIdSchema = v.picklist(DECK_IDS);
export const Damage = whole(0, LIMITS.damage);

/** Every character has one, by the character's id; it holds cards only for a player character who is present. */
export const Hand = v.object({
  id: Id,
  cards: CardIds,
  size: HandSize,
  wounds: whole(0, LIMITS.handSize),
  /** Damage that the player has yet to discard for. */
  damage: Damage,
});
export type Hand = v.InferOutput<typeof Hand>;

const Attribute = v.object({ id: Id, name: Name, suit: Id });
export type Attribute = v.InferOutput<typeof Attribute>;

export const CardSettings = v.object({
  deck: DeckIdSchema,
  houseRule: HouseRuleSchema,
  tiesSucceed: v.boolean(),
  realDeck: v.boolean(),
  attributes: rowsOf(Attribute),
  combat: CombatStyle,
  extras: listOf(ExtraSchema),
  /** By deck: the names, suits and combat style that the table had when it last left that deck. */
  formerDecks: rowsOf(v.object({ id: DeckIdSchema, attributes: rowsOf(Attribute), combat: CombatStyle })),
});

/** The cards that lie face up for all to see: the GM's Doom bank and the exchange cards. */
export const FaceUp = v.object({
  bank: CardIds,
  /** The exchange cards of the fight's latest rounds. Each went to the discards as it was flipped. */
  exchanges: listOf(v.object({ round: Count, card: CardId })),
});

export const CardTable = v.object({
  game: v.literal('cards'),
  ...CommonTable.entries,
  template: CardTemplate,
  ...CardSettings.entries,
  ...FaceUp.entries,
  draw: CardIds,
  discard: CardIds,
  hands: rowsOf(Hand, Infinity),
  actions: rowsOf(OpenCardAction, Infinity),
});
export type CardTable = v.InferOutput<typeof CardTable>;

export function cardIdsOf(deck: DeckId): string[] {
  return DECKS[deck].cards.map(({ id }) => id);
}

export function inDeck({ deck }: Pick<CardTable, 'deck'>, cards: readonly string[]): boolean {
  return cards.every((card) => byId(DECKS[deck].cards, card));
}

function settingsFor(deck: DeckId): Pick<CardTable, 'deck' | 'attributes' | 'combat' | 'extras' | 'tiesSucceed'> {
  return {
    deck,
    attributes: DECKS[deck].attributes,
    combat: COMBAT_STYLES[deck],
    extras: extrasFor(deck),
    tiesSucceed: deck === 'superhero',
  };
}

/** It has no cards until its first deal. */
export function newCardTable(base: CommonTable, deck: DeckId): CardTable {
  return {
    game: 'cards',
    ...base,
    template: null,
    ...settingsFor(deck),
    houseRule: 'none',
    realDeck: false,
    formerDecks: [],
    bank: [],
    exchanges: [],
    draw: [],
    discard: [],
    hands: [],
    actions: [],
  };
}

/** An empty table, changed to the deck, names and suits that a sheet was last fitted to: those come first on it. */
export function suitedTo(table: CardTable, sheet: CardSheet, trumps: readonly Attribute[]): CardTable {
  const deck =
    DECK_IDS.find((id) =>
      DECKS[id].attributes.every((attribute, index) => attribute.id === sheet.attributes[index]?.id),
    ) ?? table.deck;
  const attributes = DECKS[deck].attributes.map((attribute) => ({
    ...attribute,
    name: byId(sheet.attributes, attribute.id)?.name ?? attribute.name,
    suit: byId(trumps, attribute.id)?.suit ?? attribute.suit,
  }));
  const odd = attributes.find(({ suit }) => !DECKS[deck].attributes.some((usual) => usual.suit === suit));
  if (odd) refuse('oddTrump', { name: odd.name, suit: odd.suit });
  return { ...table, ...settingsFor(deck), attributes };
}

/** A table's attributes once it has changed deck: as it left them, or else the deck's, under any name that it has for them. */
export function attributesUnder(
  deck: DeckId,
  { attributes, formerDecks }: Pick<CardTable, 'attributes' | 'formerDecks'>,
): Attribute[] {
  const usual = DECKS[deck].attributes;
  return usual.map(({ id, name, suit }) => {
    const former = byId(byId(formerDecks, deck)?.attributes ?? [], id);
    return former && usual.some((each) => each.suit === former.suit)
      ? former
      : { id, name: byId(attributes, id)?.name ?? name, suit };
  });
}

export function newHand({ id, handSize }: CardSheet, wounds: number = 0): Hand {
  return { id, cards: [], size: handSize, wounds, damage: 0 };
}

/** How many cards a hand is drawn up to. At 0 the character is out. */
export function handLimit({ size, wounds }: Pick<Hand, 'size' | 'wounds'>): number {
  return Math.max(0, size - wounds);
}

/** A hero's health is the cards that they can still hold. */
export function handHealth(hand: Hand): Health {
  return { value: handLimit(hand), max: hand.size };
}

export function eachCardInOnePlace(table: CardTable): boolean {
  const placed = [
    ...(table.realDeck ? [] : table.bank),
    ...table.draw,
    ...table.discard,
    ...table.hands.flatMap(({ cards }) => cards),
  ];
  return placed.sort().join() === (table.realDeck ? [] : cardIdsOf(table.deck)).sort().join();
}

export function holdsHand(
  table: { roster: readonly { id: string; npc: boolean; present: boolean; binned?: boolean }[] },
  characterId: string,
): boolean {
  const member = byId(table.roster, characterId);
  return member !== undefined && member.present && !member.npc && !member.binned;
}

/** The card that was flipped for this round of the fight. */
export function exchangeCard(
  table: Pick<CardTable, 'exchanges'> & { fight: { round: number } | null },
): string | undefined {
  return table.exchanges.find(({ round }) => round === table.fight?.round)?.card;
}

/** The table's attribute that a play was made with. For a power, or one since renamed, it is that of the same suit. */
export function attributeOfPlay(
  { attributes }: Pick<CardTable, 'attributes'>,
  play: Commitment,
): Attribute | undefined {
  const suited = attributes.filter(({ suit }) => suit === play.attribute.suit);
  return suited.find((attribute) => nameOf(attribute) === play.attribute.name) ?? suited[0];
}

/** Whether an exchange card gives a card back to each wounded hero who is not out. */
export function healsWounds({ aura }: Card): boolean {
  return aura === 'positive';
}
