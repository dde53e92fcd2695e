import * as v from 'valibot';
import type { Card } from '../../../rules/cards/card';
import { cardById, DECKS } from '../../../rules/cards/decks';
import type { Piles } from '../../../rules/cards/piles';
import { Count } from '../../model/primitives';
import { unknownAmong } from '../../model/roster';
import { controls } from '../../model/seat';
import { actionsFor, publicAction } from '../../views/action';
import { pick, pickEach } from '../../views/pick';
import { CommonView } from '../../views/view';
import { CardIds, OpenCardAction, opposingIds } from '../model/action';
import { CombatStyle } from '../model/combat-style';
import { CardTemplate } from '../model/sheet';
import { Spell } from '../model/spell';
import { CardSettings, type CardTable, FaceUp, Hand } from '../model/table';
import { publicCommitment, publicOpposition } from './entry';

export const CardView = v.object({
  game: v.literal('cards'),
  ...CommonView.entries,
  template: CardTemplate,
  ...CardSettings.entries,
  ...FaceUp.entries,
  drawCount: Count,
  discard: CardIds,
  /** The hands that the seat holds: all of them for the GM. */
  hands: v.array(Hand),
  actions: v.array(OpenCardAction),
});
export type CardView = v.InferOutput<typeof CardView>;

function publicOpenPlay(action: OpenCardAction, own: boolean, unnamed: readonly string[]): OpenCardAction {
  const { entering } = action;
  return {
    ...publicAction(action, unnamed),
    skillId: own ? action.skillId : null,
    spell: own ? v.parse(v.nullable(Spell), action.spell) : null,
    doom: action.doom,
    opponent: null,
    told: publicOpposition(action.told, action.revealed, unnamed),
    entering: own && entering ? { commitment: publicCommitment(entering.commitment), turned: entering.turned } : null,
  };
}

export function cardView(table: CardTable, base: CommonView): CardView {
  const held = table.hands.filter(({ id }) => controls(base.seat, id));
  return {
    ...base,
    template: v.parse(CardTemplate, table.template),
    ...pick(table, 'game', 'deck', 'houseRule', 'tiesSucceed', 'realDeck', 'extras', 'bank', 'discard'),
    exchanges: pickEach(table.exchanges, 'round', 'card'),
    combat: v.parse(CombatStyle, table.combat),
    attributes: pickEach(table.attributes, 'id', 'name', 'suit'),
    formerDecks: base.gm ? table.formerDecks : [],
    drawCount: table.draw.length,
    hands: pickEach(held, 'id', 'cards', 'size', 'wounds', 'damage'),
    actions: base.gm
      ? table.actions
      : actionsFor(table.actions, base).map((action) =>
          publicOpenPlay(action, base.seat.role === 'player', unknownAmong(table.roster, opposingIds(action.opponent))),
        ),
  };
}

/** The piles as the seat knows them: every card that it has not seen counts as the draw pile. */
export function knownPiles(
  view: Pick<CardView, 'deck' | 'discard' | 'bank' | 'hands'>,
  alsoSeen: readonly string[],
): Piles<Card> {
  const seen = new Set([...view.discard, ...view.bank, ...view.hands.flatMap(({ cards }) => cards), ...alsoSeen]);
  return { draw: DECKS[view.deck].cards.filter(({ id }) => !seen.has(id)), discard: view.discard.map(cardById) };
}
