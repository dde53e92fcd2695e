import { amend, logEvent } from '../../commands/change';
import { refilled } from '../../model/counter';
import { byId } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { refuse } from '../../model/refusal';
import type { CardSheet } from '../model/sheet';
import { ARTS } from '../model/spell';
import { type Hand, handLimit, holdsHand } from '../model/table';
import { forgetFormerHand, handOf, restoreHand, settleHand } from './dealing';
import type { CardChange } from './definition';

export function canLoseCards({ table }: CardChange, hand: Hand): boolean {
  return holdsHand(table, hand.id) && handLimit(hand) > 0;
}

export function noteDamage(change: CardChange, hand: Hand, damage: number): void {
  if (hand.damage + damage > LIMITS.damage) refuse('invalid', `Damage can come to at most ${LIMITS.damage}.`);
  hand.damage = damage === 0 ? 0 : hand.damage + damage;
  logEvent(change, hand.id, damage === 0 ? { type: 'damageWithdrawn' } : { type: 'damaged', damage });
}

export function regain(change: CardChange, hand: Hand, wounds: number): void {
  hand.wounds -= wounds;
  forgetFormerHand(change, hand);
  settleHand(change, hand);
}

export function healWounds(change: CardChange, hand: Hand, wounds: number): void {
  const healed = Math.min(wounds, hand.wounds);
  regain(change, hand, healed);
  logEvent(change, hand.id, { type: 'healed', wounds: healed });
}

/** Among several, a hero who has nothing to lose or to heal is passed over. */
export function tendHero(change: CardChange, characterId: string, damage: number): void {
  const hand = handOf(change, characterId);
  if (damage > 0 && canLoseCards(change, hand)) noteDamage(change, hand, damage);
  if (damage < 0 && hand.wounds > 0) healWounds(change, hand, -damage);
}

/** Strikes a hand's latest discard, if no play lies between the entry and it. Its damage is owed again. */
export function undoDiscardSince(change: CardChange, characterId: string, entryId: number): void {
  const former = byId(change.table.formerHands, characterId);
  if (!former?.damage || former.entryId < entryId || (former.earlier?.entryId ?? 0) > entryId) return;
  amend(change, former.entryId).struck = true;
  restoreHand(change, former.entryId, []);
}

/** Damage is owed until it is discarded for. A discard for damage that has since changed is made again. */
export function harmHero(change: CardChange, characterId: string, damage: number, entryId: number): number {
  const hand = handOf(change, characterId);
  if (damage > 0 || hand.damage + damage < 0) undoDiscardSince(change, characterId, entryId);
  const owed = hand.damage;
  if (owed + damage < 0 && hand.wounds > 0)
    refuse('rule', 'That hand has changed since it paid for the damage. Heal the wounds instead.');
  if (canLoseCards(change, hand)) hand.damage = Math.min(LIMITS.damage, Math.max(0, owed + damage));
  return hand.damage - owed;
}

/** Every wound heals, and spell points come back. */
export function rest(change: CardChange, sheet: CardSheet): CardSheet {
  const hand = handOf(change, sheet.id);
  hand.damage = 0;
  if (hand.wounds > 0) regain(change, hand, hand.wounds);
  return ARTS.reduce(refilled, sheet);
}
