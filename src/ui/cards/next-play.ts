import { Drafts, type TrayOf } from '../../store/play/drafts';
import type { OpenCardAction } from '../../table/cards/model/action';
import type { CardSheet } from '../../table/cards/model/sheet';
import { type Attribute, cardIdsOf, type Hand } from '../../table/cards/model/table';
import type { CardView } from '../../table/cards/views/view';
import { byId } from '../../table/model/ids';
import { useSelect, useStore } from '../controls/stores';
import { useCurrentAction } from '../table/current-action';
import { ofGame, useView } from '../table/open-table';

export function useCardView(): CardView {
  return ofGame(useView(), 'cards');
}

/** A character's next play as it stands: the draft, over the open action, under the GM's ruling. */
export interface NextPlay extends TrayOf {
  action: OpenCardAction | undefined;
  hand: Hand | undefined;
  attribute: Attribute | undefined;
  /** The attribute without the GM's ruling, which a new declaration starts from. */
  ownAttributeId: string | undefined;
  skillId: string | null;
  /** The chosen cards, in the order chosen. */
  cards: string[];
}

export function useNextPlay(sheet: CardSheet): NextPlay {
  const drafts = useStore(Drafts);
  const view = useCardView();
  const action = useCurrentAction(view.actions, sheet.id);
  const draft = useSelect(Drafts, () => drafts.of({ characterId: sheet.id, action }));
  const hand = byId(view.hands, sheet.id);
  const held = view.realDeck ? cardIdsOf(view.deck) : (hand?.cards ?? []);
  const ownAttributeId = draft.attributeId ?? action?.suggestedId ?? undefined;
  return {
    characterId: sheet.id,
    action,
    hand,
    attribute: byId(view.attributes, action?.ruledId ?? ownAttributeId),
    ownAttributeId,
    skillId: byId(sheet.skills, draft.skillId === undefined ? action?.skillId : draft.skillId)?.id ?? null,
    cards: draft.cards?.filter((card) => held.includes(card)) ?? [],
  };
}
