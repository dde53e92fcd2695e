import { overruledName } from '../../model/action';
import { same } from '../../model/difference';
import { byId } from '../../model/ids';
import { nameOf } from '../../model/names';
import {
  actorOf,
  type Aimed,
  aimedWith,
  type Aiming,
  aimingOf,
  type CommonDraft,
  type Situation,
  withAimOf,
} from '../../plans/aiming';
import { pick } from '../../views/pick';
import { abilitiesOf, type Ability, weaponById } from '../model/ability';
import type { CardOpponent, Commitment, OpenCardAction } from '../model/action';
import { readyWeapon, shiftsOf } from '../model/attack';
import { attackAbilityId, clashOf } from '../model/combat-style';
import type { CardSheet, Weapon } from '../model/sheet';
import { ART_ATTRIBUTES, costOf, type Spell, SPELL_PARTS } from '../model/spell';
import { cardIdsOf, type CardTable, exchangeCard, type Hand } from '../model/table';

/** What a card plan reads of a table. */
export type CardSituation = Situation &
  Pick<
    CardTable,
    'deck' | 'extras' | 'attributes' | 'combat' | 'houseRule' | 'tiesSucceed' | 'realDeck' | 'exchanges' | 'hands'
  >;

/** What a tray holds for a play. */
export interface PlayDraft extends CommonDraft {
  /** In the order chosen. */
  cards?: string[];
  spell?: Spell | null;
}

/** A character's next play. The tray shows this, and the play is made from it. */
export interface PlayPlan {
  characterId: string;
  action: OpenCardAction | undefined;
  hand: Hand | undefined;
  /** The attribute or power. */
  attribute: Ability | undefined;
  /** The same without the GM's ruling, which a new declaration starts from. */
  ownAttributeId: string | undefined;
  skillId: string | null;
  spell: Spell | null;
  cards: string[];
  /** Null until there is an attribute. */
  commitment: Commitment | null;
  /** Null if the GM is to judge afterwards, or this seat is not told. */
  difficulty: number | null;
  /** An attack has none, since its fighters oppose it. */
  opponent: CardOpponent | null;
  aiming: Aiming;
  /** What a tap on a target would attack with. */
  weapon: Weapon | undefined;
  /** Null until there is a target. */
  aimed: Aimed | null;
  /** True when the play would be an attack, but no target is chosen yet. */
  unaimed: boolean;
}

export function sameSpell(a: Spell | null, b: Spell | null): boolean {
  const parts = (spell: Spell | null): unknown => spell && pick(spell, 'name', 'art', ...SPELL_PARTS);
  return same(parts(a), parts(b));
}

/**
 * The GM's difficulty, if it was set for this play. One set for a spell applies only to that spell, and one set in
 * advance without a spell applies only to a play without one.
 */
function ruledDifficulty(action: OpenCardAction | undefined, spell: Spell | null): number | null {
  if (!action) return null;
  const forAnything = action.purpose.kind !== 'next' && action.spell === null;
  return forAnything || sameSpell(action.spell, spell) ? action.difficulty : null;
}

/** In a test that the GM called, a power may be played for the attribute whose suit it has. */
export function standsIn(sheet: CardSheet, action: OpenCardAction | undefined, own: Ability, asked: Ability): boolean {
  return action?.call !== undefined && byId(sheet.powers, own.id) !== undefined && own.suit === asked.suit;
}

/** Lays a draft over an open action, and the GM's ruling over both. */
export function planPlay(
  table: CardSituation,
  sheet: CardSheet,
  action: OpenCardAction | undefined,
  given: PlayDraft,
): PlayPlan {
  const draft = withAimOf(action, given);
  const hand = byId(table.hands, sheet.id);
  const abilities = abilitiesOf(table, sheet);
  const ownAttributeId = draft.attributeId ?? action?.suggestedId ?? undefined;
  const [asked, own] = [byId(abilities, action?.ruledId), byId(abilities, ownAttributeId)];
  const ruled = asked && own && standsIn(sheet, action, own, asked) ? own : asked;

  const aiming = aimingOf(table.fight, sheet.id, action, draft);
  const weaponId = byId(sheet.powers, ruled?.id ?? ownAttributeId)?.id ?? draft.weaponId;
  const weapon =
    weaponId === undefined ? aiming.fighter && readyWeapon(sheet, aiming.fighter) : weaponById(sheet, weaponId);
  const aimed = aimedWith(aiming, weapon?.id ?? null);
  const fighting = aimed !== null || action?.purpose.kind === 'defence';
  const spell = fighting ? null : draft.spell === undefined ? (action?.spell ?? null) : draft.spell;
  const unaimed = Boolean(aiming.fighter && !aimed && !spell && !(ruled ?? ownAttributeId));
  const attacking = aimed !== null || unaimed;

  const usualId = attacking
    ? attackAbilityId(table.combat, sheet, weapon)
    : spell
      ? ART_ATTRIBUTES[spell.art]
      : ownAttributeId;
  const attribute = ruled ?? byId(abilities, usualId);
  const skillId =
    draft.skillId === undefined ? (action?.skillId ?? (attacking ? weapon?.skillId : null)) : draft.skillId;
  const skill = byId(sheet.skills, skillId);
  const held = table.realDeck ? cardIdsOf(table.deck) : (hand?.cards ?? []);
  const cards = draft.cards?.filter((card) => held.includes(card)) ?? [];
  const exchange = exchangeCard(table);
  const ownDifficulty = aimed ? clashOf(table.combat, weapon, false).difficulty : spell && costOf(spell);

  return {
    characterId: sheet.id,
    action,
    hand,
    attribute,
    ownAttributeId,
    spell,
    cards,
    aiming,
    weapon,
    aimed,
    unaimed,
    skillId: skill?.id ?? null,
    difficulty: ruledDifficulty(action, spell) ?? ownDifficulty,
    opponent: fighting ? null : (action?.opponent ?? null),
    commitment: attribute
      ? {
          attribute: { name: nameOf(attribute), suit: attribute.suit, value: attribute.value },
          overruled: overruledName(action, abilities),
          skill: skill ? nameOf(skill) : null,
          played: cards,
          shifts: shiftsOf(actorOf(table.fight, sheet.id, action), 1),
          ...(exchange && { exchange }),
          ...(spell && { spell }),
          doom: action?.doom ?? [],
          houseRule: table.houseRule,
          tiesSucceed: table.tiesSucceed,
        }
      : null,
  };
}
