import { CardPlay } from '../../store/play/cards';
import { Drafts } from '../../store/play/drafts';
import { Rulings } from '../../store/play/rulings';
import type { CardSheet } from '../../table/cards/model/sheet';
import { type Attribute, cardIdsOf, type Hand, type OpenCardAction } from '../../table/cards/model/table';
import type { CardView } from '../../table/cards/views/view';
import { actionOf } from '../../table/model/action';
import { byId } from '../../table/model/ids';
import { useSelect, useStore } from '../controls/stores';
import { ofGame, useView } from '../table/open-table';

export function useCardView(): CardView {
  return ofGame(useView(), 'cards');
}

/** A character's next play as it stands: the draft, over the open action, under the GM's ruling. */
export interface NextPlay {
  action: OpenCardAction | undefined;
  hand: Hand | undefined;
  attribute: Attribute | undefined;
  skillId: string | null;
  /** The chosen cards, in the order chosen. */
  cards: string[];
  chooseAttribute: (attributeId: string) => void;
}

export function useNextPlay(sheet: CardSheet): NextPlay {
  const cardPlay = useStore(CardPlay);
  const rulings = useStore(Rulings);
  const drafts = useStore(Drafts);
  const view = useCardView();
  const draft = useSelect(Drafts, () => drafts.of(sheet.id));
  const action = actionOf(view.actions, sheet.id);
  const hand = byId(view.hands, sheet.id);
  const held = view.realDeck ? cardIdsOf(view.deck) : (hand?.cards ?? []);
  return {
    action,
    hand,
    attribute: byId(view.attributes, action?.ruledId ?? action?.suggestedId ?? draft.attributeId),
    skillId: byId(sheet.skills, draft.skillId === undefined ? action?.skillId : draft.skillId)?.id ?? null,
    cards: draft.cards?.filter((card) => held.includes(card)) ?? [],
    chooseAttribute(attributeId) {
      if (view.gm && action && (action.ruledId ?? action.suggestedId))
        void rulings.ruleAttribute(sheet.id, attributeId);
      else if (action?.suggestedId && !action.ruledId)
        void cardPlay.declare(sheet.id, action.words, attributeId, action.skillId);
      else drafts.change(sheet.id, { attributeId });
    },
  };
}
