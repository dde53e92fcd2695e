import { changeDraft, useDraft } from '../../store/draft';
import { send } from '../../store/table';
import type { CardSheet } from '../../table/cards/sheet';
import { type Attribute, cardIdsOf, type Hand, type OpenCardAction } from '../../table/cards/table';
import type { CardView } from '../../table/cards/view';
import { byId } from '../../table/fields';
import { actionOf } from '../../table/table-base';
import { ofGame, useView } from '../table/open-table';

export function useCardView(): CardView {
  return ofGame(useView(), 'cards');
}

/** A character's next play as it stands: the draft, over the open action, under the GM's ruling. */
export interface Planned {
  action: OpenCardAction | undefined;
  hand: Hand | undefined;
  attribute: Attribute | undefined;
  skillId: string | null;
  /** The chosen cards, in the order chosen. */
  cards: string[];
  chooseAttribute: (attributeId: string) => void;
}

export function usePlanned(sheet: CardSheet): Planned {
  const view = useCardView();
  const draft = useDraft(sheet.id);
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
        void send({ type: 'setAttribute', characterId: sheet.id, attributeId });
      else if (action?.suggestedId && !action.ruledId)
        void send({
          type: 'declarePlay',
          characterId: sheet.id,
          words: action.words,
          skillId: action.skillId,
          attributeId,
        });
      else changeDraft(sheet.id, { attributeId });
    },
  };
}
