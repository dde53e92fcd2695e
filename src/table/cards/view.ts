import * as v from 'valibot';
import type { Card } from '../../rules/cards/card';
import { cardById, DECKS } from '../../rules/cards/decks';
import type { Piles } from '../../rules/cards/piles';
import { byId, Count } from '../fields';
import { controls } from '../seat';
import { actionsFor, publicAction, ViewBase } from '../view-base';
import { CardIds, publicOpposition } from './entry';
import { CardSettings, type CardTable, Hand, OpenCardAction } from './table';

export const CardView = v.object({
  game: v.literal('cards'),
  ...ViewBase.entries,
  ...CardSettings.entries,
  drawCount: Count,
  discard: CardIds,
  /** The hands that the seat holds: all of them for the GM. */
  hands: v.array(Hand),
  actions: v.array(OpenCardAction),
});
export type CardView = v.InferOutput<typeof CardView>;

export function cardView(table: CardTable, base: ViewBase): CardView {
  const { deck, houseRule, tiesSucceed, realDeck, attributes, discard } = table;
  const own = base.seat.role === 'player';
  const publicPlay = (action: OpenCardAction): OpenCardAction => ({
    ...publicAction(action),
    skillId: own ? action.skillId : null,
    opponent: publicOpposition(action.opponent, action.revealed),
    entering: own ? action.entering : null,
  });
  return {
    game: 'cards',
    ...base,
    ...{ deck, houseRule, tiesSucceed, realDeck, attributes, discard },
    drawCount: table.draw.length,
    hands: table.hands.filter(({ id }) => controls(base.seat, id)),
    actions: base.gm ? table.actions : actionsFor(table.actions, base).map(publicPlay),
  };
}

export function holdsHand(
  table: { roster: readonly { id: string; npc: boolean; present: boolean; binned?: boolean }[] },
  characterId: string,
): boolean {
  const member = byId(table.roster, characterId);
  return member !== undefined && member.present && !member.npc && !member.binned;
}

/** The piles as the seat knows them: every card that it has not seen counts as the draw pile. */
export function knownPiles(view: CardView, alsoSeen: readonly string[]): Piles<Card> {
  const seen = new Set([...view.discard, ...view.hands.flatMap(({ cards }) => cards), ...alsoSeen]);
  return { draw: DECKS[view.deck].cards.filter(({ id }) => !seen.has(id)), discard: view.discard.map(cardById) };
}
