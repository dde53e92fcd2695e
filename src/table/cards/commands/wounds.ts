import * as v from 'valibot';
import { cardById } from '../../../rules/cards/decks';
import { coversDamage } from '../../../rules/cards/hand';
import { finishAction, isKnownAction } from '../../commands/actions/open-actions';
import { amend, logEvent, newEntry } from '../../commands/entries';
import { changeHealth, damagingEntries } from '../../commands/fights/health';
import { characterOwner, gmOnly } from '../../commands/permissions';
import { refilled } from '../../model/counter';
import { clamp, LIMITS } from '../../model/limits';
import { Id, whole } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import type { CardEventEntry } from '../model/entry';
import type { CardSheet } from '../model/sheet';
import { ARTS } from '../model/spell';
import { Damage, type Hand, handLimit, holdsHand } from '../model/table';
import { discardFromHand, gatherCards, handOf, isUnheld, requireHeld, settleHand } from './dealing';
import { type CardChange, cardCommand, FromHand } from './definition';

export function canLoseCards({ table }: CardChange, hand: Hand): boolean {
  return holdsHand(table, hand.id) && handLimit(hand) > 0;
}

function noteDamage(change: CardChange, hand: Hand, damage: number): void {
  hand.damage = damage === 0 ? 0 : Math.min(LIMITS.damage, hand.damage + damage);
  logEvent(change, hand.id, damage === 0 ? { type: 'damageWithdrawn' } : { type: 'damaged', damage });
}

export function regain(change: CardChange, hand: Hand, wounds: number): void {
  hand.wounds -= wounds;
  settleHand(change, hand);
}

/** Damages by hand or by a `cause`, or with less than 0 heals. False if the hero has nothing to lose or to heal. */
export function tendHero(change: CardChange, characterId: string, damage: number, cause?: string): boolean {
  const hand = handOf(change, characterId);
  // Refusing a condition's damage would stop the turn from passing.
  if (cause === undefined && hand.damage + damage > LIMITS.damage) refuse('tooMuchDamage');
  const wounds = Math.min(-damage, hand.wounds);
  if (damage > 0 && canLoseCards(change, hand)) noteDamage(change, hand, damage);
  else if (wounds > 0) {
    regain(change, hand, wounds);
    logEvent(change, hand.id, { type: 'healed', wounds });
  } else return false;
  return true;
}

/** Undoes a struck discard: its wounds go, its cards come back where nobody holds them, and its damage is owed again. */
export function returnDiscard(change: CardChange, { id, characterId, cards, damage }: CardEventEntry): void {
  if (characterId === null || !holdsHand(change.table, characterId)) return;
  const hand = handOf(change, characterId);
  changeHealth(change, hand.id, id, cards.length, 0);
  const room = Math.max(0, handLimit(hand) - hand.cards.length);
  hand.cards.push(...cards.filter((card) => isUnheld(change, card)).slice(0, room));
  hand.damage = Math.min(LIMITS.damage, hand.damage + damage);
  gatherCards(change);
  settleHand(change, hand);
}

/** Changes the damage that a hero owes for an entry. If they have paid it, the discard is undone so that they pay anew. */
export function owe(change: CardChange, characterId: string, entryId: number, by: number): void {
  if (by === 0) return;
  const hand = handOf(change, characterId);
  for (const paidIn of damagingEntries(change.table, characterId).filter((id) => id > entryId)) {
    const discard = amend(change, paidIn);
    if (discard.kind === 'cards') returnDiscard(change, Object.assign(discard, { struck: true }));
    // Damage that was changed before may have been paid for after a later hit, so one discard may not be enough.
    if (hand.damage + by >= 0) break;
  }
  if (canLoseCards(change, hand)) hand.damage = clamp(hand.damage + by, 0, LIMITS.damage);
}

/** Every wound heals, and spell points come back. */
export function rest(change: CardChange, sheet: CardSheet): CardSheet {
  const hand = handOf(change, sheet.id);
  hand.damage = 0;
  if (hand.wounds > 0) regain(change, hand, hand.wounds);
  return ARTS.reduce(refilled, sheet);
}

const dealDamage = cardCommand({
  // 0 withdraws damage that is still to be discarded for.
  schema: v.object({ type: v.literal('damage'), characterId: Id, damage: Damage }),
  permits: gmOnly,
  apply(change, { characterId, damage }) {
    const hand = handOf(change, characterId);
    if (damage > 0 && !canLoseCards(change, hand)) refuse('noCardsToLose');
    if (hand.damage + damage > LIMITS.damage) refuse('tooMuchDamage');
    noteDamage(change, hand, damage);
  },
});

const takeWounds = cardCommand({
  schema: v.object({ type: v.literal('takeWounds'), actionId: Id, characterId: Id, cards: FromHand }),
  permits: characterOwner,
  apply(change, { actionId, characterId, cards }) {
    if (isKnownAction(change.table, actionId)) return;
    const { realDeck: real } = change.table;
    const hand = handOf(change, characterId);
    const { damage } = hand;
    if (damage === 0) refuse('noDamage');
    requireHeld(change, hand, cards);
    if (!coversDamage(cards.map(cardById), damage, real ? handLimit(hand) : hand.cards.length))
      refuse('discardTooLow', { limit: damage });

    const base = newEntry(change, characterId);
    change.written.entries.push({ ...base, kind: 'cards', actionId, event: 'wounds', cards, damage, real });
    finishAction(change, { id: actionId }, base.id);
    discardFromHand(change, hand, cards);
    hand.damage = 0;
    changeHealth(change, characterId, base.id, 0, cards.length);
  },
});

const heal = cardCommand({
  schema: v.object({ type: v.literal('heal'), characterId: Id, wounds: whole(1, LIMITS.handSize) }),
  permits: gmOnly,
  apply(change, { characterId, wounds }) {
    if (!tendHero(change, characterId, -wounds)) refuse('noWounds');
  },
});

export const WOUND_COMMANDS = [dealDamage, takeWounds, heal] as const;
