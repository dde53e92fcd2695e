import { type Aiming, aimingOf } from '../../store/play/aiming';
import type { Aimed } from '../../store/play/attacks';
import { Drafts, type TrayOf } from '../../store/play/drafts';
import { abilitiesOf, type Ability, weaponById } from '../../table/cards/model/ability';
import type { OpenCardAction } from '../../table/cards/model/action';
import { readyWeapon } from '../../table/cards/model/attack';
import { attackAbilityId } from '../../table/cards/model/combat-style';
import type { CardSheet, Weapon } from '../../table/cards/model/sheet';
import { ART_ATTRIBUTES, type Spell } from '../../table/cards/model/spell';
import { cardIdsOf, type Hand } from '../../table/cards/model/table';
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
  /** The attribute or power. */
  attribute: Ability | undefined;
  spell: Spell | null;
  /** The attribute without the GM's ruling, which a new declaration starts from. */
  ownAttributeId: string | undefined;
  skillId: string | null;
  /** The chosen cards, in the order chosen. */
  cards: string[];
  aiming: Aiming;
  /** What a tap on a target would attack with. */
  weapon: Weapon | undefined;
  /** Null until there is a target. */
  aimed: Aimed | null;
  /** It is the ready attack, and lacks its target. */
  unaimed: boolean;
}

export function useNextPlay(sheet: CardSheet): NextPlay {
  const drafts = useStore(Drafts);
  const view = useCardView();
  const action = useCurrentAction(view.actions, sheet.id);
  const draft = useSelect(Drafts, () => drafts.of({ characterId: sheet.id, action }));
  const hand = byId(view.hands, sheet.id);
  const held = view.realDeck ? cardIdsOf(view.deck) : (hand?.cards ?? []);
  const ownAttributeId = draft.attributeId ?? action?.suggestedId ?? undefined;
  const aiming = aimingOf(view, { characterId: sheet.id, action }, draft);
  const { fighter, targets } = aiming;
  const weaponId = byId(sheet.powers, action?.ruledId ?? ownAttributeId)?.id ?? draft.weaponId;
  const weapon = weaponId === undefined ? fighter && readyWeapon(sheet, fighter) : weaponById(sheet, weaponId);
  const aimed = fighter && targets.length > 0 ? { ...aiming, fighter, weaponId: weapon?.id ?? null } : null;
  const spell = (!aimed && !action?.defends && draft.spell) || null;
  const unaimed = Boolean(fighter && !aimed && !spell && !(action?.ruledId ?? ownAttributeId));
  const attacking = aimed !== null || unaimed;
  const skillId =
    draft.skillId === undefined ? (action?.skillId ?? (attacking ? weapon?.skillId : null)) : draft.skillId;
  return {
    aiming,
    weapon,
    aimed,
    unaimed,
    characterId: sheet.id,
    action,
    hand,
    spell,
    attribute: byId(
      abilitiesOf(view, sheet),
      action?.ruledId ??
        (attacking ? attackAbilityId(view.combat, sheet, weapon) : spell ? ART_ATTRIBUTES[spell.art] : ownAttributeId),
    ),
    ownAttributeId,
    skillId: byId(sheet.skills, skillId)?.id ?? null,
    cards: draft.cards?.filter((card) => held.includes(card)) ?? [],
  };
}

export function footingOf(sheet: CardSheet, { attribute, skillId, action }: NextPlay): Footing | undefined {
  return attribute && { sheet, ability: attribute, skillId, doom: action?.doom ?? [] };
}
