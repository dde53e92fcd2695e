import { newBlow } from '../../model/attack';
import { fighterById } from '../../model/fight';
import { byId } from '../../model/ids';
import { nameOf } from '../../model/names';
import type { Purpose } from '../../model/purpose';
import { refuse } from '../../model/refusal';
import type { Aimed } from '../../plans/aiming';
import type { SeenFighter } from '../../views/fight';
import { weaponById } from '../model/ability';
import { newCardAction, type OpenCardAction } from '../model/action';
import { type BlowTerms, type CardAttack, shiftsOf } from '../model/attack';
import { clashOf, protectionOf } from '../model/combat-style';
import { FOUR_SCORES, hasFourScores } from '../model/extras';
import { type CardSheet, scoreOf, type Weapon } from '../model/sheet';
import type { SheetReader } from './opposition';
import type { CardSituation, PlayPlan } from './play';

function termsBetween(
  table: CardSituation,
  attacker: SeenFighter,
  own: CardSheet,
  weaponId: string | null,
  target: SeenFighter,
  theirs: CardSheet,
): BlowTerms {
  const { combat, attributes } = table;
  const { npc } = attacker;
  if (npc && target.npc) refuse('betweenNpcs');
  const power = byId(own.powers, weaponId);
  const { againstId } = clashOf(combat, weaponById(own, weaponId), npc);
  // The hero plays the cards, so it is the other side whose score opposes.
  const [other, sheet] = npc ? [attacker, own] : [target, theirs];
  const paired = hasFourScores(table, sheet, other.npc)
    ? FOUR_SCORES.find(({ ids }) => ids.some((id) => id === againstId))
    : undefined;
  const opposing = npc ? power : undefined;
  return {
    against: (opposing ?? paired ?? byId(attributes, againstId))?.name ?? '',
    opposition: opposing?.intensity ?? scoreOf(sheet, againstId),
    shifts: shiftsOf(other, -1),
    basis: npc ? 'attribute' : combat.heroDamage,
    base: power?.intensity ?? scoreOf(own, npc ? (combat.npcDamageId ?? againstId) : combat.heroDamageId),
    protection: protectionOf(combat, theirs),
  };
}

/** An attack that lacks only the hero's play. Null while one of its sheets is unread. */
export function planAttack(
  table: CardSituation,
  { fighter, targets, weaponId }: Omit<Aimed, 'allies'>,
  sheetOf: SheetReader,
): CardAttack | null {
  const own = sheetOf(fighter.characterId);
  const blows = targets.flatMap((target) => {
    const theirs = sheetOf(target.characterId);
    return own && theirs
      ? { ...newBlow(target), terms: termsBetween(table, fighter, own, weaponId, target, theirs) }
      : [];
  });
  if (!own || blows.length < targets.length) return null;
  const weapon = weaponById(own, weaponId);
  return {
    fightId: table.fight?.id ?? '',
    attacker: fighter.name,
    npc: fighter.npc,
    weapon: weapon ? nameOf(weapon) : '',
    bonus: weapon?.damage ?? 0,
    defended: fighter.npc,
    blows,
  };
}

/** The attack that a play is part of: the hero's own, or the NPC's that it defends against. */
export function attackIn(
  { fight }: CardSituation,
  { aimed, action }: Pick<PlayPlan, 'aimed' | 'action'>,
): Omit<Aimed, 'allies'> | null {
  if (action?.purpose.kind !== 'defence') return aimed;
  const [fighter, target] = [action.purpose.attackerId, action.fighterId].map((id) => fighterById(fight, id));
  return fighter && target ? { fighter, targets: [target], weaponId: action.purpose.weaponId } : null;
}

/** The defence that an NPC's attack asks of one target. */
export function defenceAgainst(
  { combat }: CardSituation,
  attacker: SeenFighter,
  weapon: Weapon | undefined,
  target: SeenFighter,
  prompted: boolean,
): OpenCardAction {
  const { attributeId, difficulty } = clashOf(combat, weapon, true);
  const purpose: Purpose = {
    kind: 'defence',
    entryId: null,
    attackerId: attacker.id,
    attacker: attacker.name,
    weaponId: weapon?.id ?? null,
    weapon: weapon ? nameOf(weapon) : '',
    prompted,
  };
  return {
    ...newCardAction('', target.characterId),
    fighterId: target.id,
    purpose,
    stage: 'set',
    ruledId: attributeId,
    difficulty,
  };
}
