import { cardById, isOdd } from '../../../rules/cards/decks';
import type { EntryOf } from '../../commands/change';
import { amend, entryOf, logEvent } from '../../commands/entries';
import type { HistoryRules, PastResult } from '../../commands/game-rules';
import { revertUnder } from '../../commands/history/previous-turn';
import { type Difference, isUnder, stillHolds } from '../../model/difference';
import { isHero } from '../../model/roster';
import { newCardAction, type OpenCardAction } from '../model/action';
import type { PlayEntry } from '../model/entry';
import { type CardTable, eachCardInOnePlace, inDeck } from '../model/table';
import { gatherCards, isUnheld, settleHand, takeFromBank } from './dealing';
import type { CardChange, CardShapes } from './definition';
import { setDoom } from './extras';
import { paySpell } from './spells';
import { returnDiscard } from './wounds';

/** Puts back the hands that a step changed, and then the piles. Either all of the hands go back, or none does. */
function returnCards(change: CardChange, differences: readonly Difference[]): boolean {
  const { table } = change;
  const hands = differences.filter((each) => isUnder(each, 'table/hands'));
  const returning = hands.filter((each) => isUnder(each, 'table/hands/*/cards') && each.after === undefined);
  const possible =
    hands.every((each) => stillHolds({ table }, each)) &&
    returning.every(({ before }) => isUnheld(change, String(before)));
  if (!possible) return false;
  revertUnder(change, differences, ['table/hands', 'table/discard', 'table/exchanges']);
  gatherCards(change);
  for (const hand of table.hands) if (hands.some(({ path }) => path[2] === hand.id)) settleHand(change, hand);
  return true;
}

/** When a Doom card returns to its hand, it stops counting against whatever the GM spent it on. */
function revokeDoom(change: CardChange, card: string, later: readonly EntryOf<CardShapes>[]): void {
  const entry = later.find(
    (each) => each.kind === 'play' && each.doom.includes(card) && !entryOf(change, each.id)?.struck,
  );
  const spentOn = change.table.actions.find(({ doom }) => doom.includes(card)) ?? (entry && amend(change, entry.id));
  if (spentOn && 'doom' in spentOn)
    setDoom(
      change,
      spentOn,
      spentOn.doom.filter((each) => each !== card),
    );
}

/** A play can wait for a flip only with a real deck, and only the one that it was made with. */
function canWait(table: CardTable, { entering }: OpenCardAction): boolean {
  return table.realDeck && inDeck(table, entering?.commitment.played ?? []);
}

function takeBackPlay(change: CardChange, entry: PlayEntry, past: PastResult<CardShapes>): OpenCardAction {
  const { table } = change;
  const played = entry.total === null ? [] : entry.played;
  const banked = played.filter((card) => isOdd(cardById(card)));
  const spent = banked.filter((card) => !table.bank.includes(card));
  // The damage that it dealt has been withdrawn already.
  const moved = past.differences.filter(
    (each) => isUnder(each, 'table/hands/*/cards') || isUnder(each, 'table/discard'),
  );
  if (entry.real) for (const card of banked) takeFromBank(change, card);
  const returned = entry.real || (past.action && returnCards(change, moved));
  if (returned) for (const card of spent) revokeDoom(change, card, past.later);
  else if (played.length > 0) logEvent(change, entry.characterId, { type: 'cardsStay' });
  if (entry.spell && entry.characterId !== null && isHero(table.roster, entry.characterId))
    paySpell(change, entry.characterId, entry.spell, -1);

  const action = past.action ?? newCardAction('', entry.characterId ?? '');
  const { entering } = action;
  const opponent = entry.opponent?.opponent ?? null;
  return {
    ...action,
    stage: opponent ? 'set' : action.stage,
    opponent,
    spell: entry.spell ?? null,
    doom: entry.doom.filter((card) => inDeck(table, [card]) && !(returned && spent.includes(card))),
    // A real deck waits for its last flip again.
    entering:
      entering?.turned.length && canWait(table, action) ? { ...entering, turned: entering.turned.slice(0, -1) } : null,
  };
}

export const CARD_HISTORY: HistoryRules<CardShapes> = {
  returnCards,

  takeBack(change, entry, past) {
    if (entry.kind === 'play') return takeBackPlay(change, entry, past);
    if (entry.kind !== 'cards') return past.action ?? newCardAction('', entry.characterId ?? '');
    if (entry.event === 'wounds') returnDiscard(change, entry);
    else {
      change.table.discard = change.table.discard.filter((card) => !entry.cards.includes(card));
      gatherCards(change);
    }
    return undefined;
  },

  mend(change) {
    const { table } = change;
    gatherCards(change);
    const playsFit = table.actions.every((action) => !action.entering || canWait(table, action));
    return eachCardInOnePlace(table) && inDeck(table, table.bank) && playsFit;
  },
};
