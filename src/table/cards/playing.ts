import { type Play, playOut, resumeAction } from '../../rules/cards/action';
import { cardById } from '../../rules/cards/decks';
import { edgeAllows } from '../../rules/cards/hand';
import { resultBase } from '../entry-base';
import { byId, nameOf } from '../fields';
import { closeAction, openAction, overruledName } from '../game';
import { refuse } from '../refusal';
import { newEntry, sheetOf } from '../turn';
import type { Named } from './command';
import { commit } from './commitment';
import {
  type CardTurn,
  discardCards,
  discardFromHand,
  drawCard,
  handOf,
  requireHeld,
  settleHand,
  undoably,
} from './dealing';
import type { Commitment, PlayEntry } from './entry';
import { asCardSheet, CARD_RULES } from './game';
import { cardOrNone, judgePlay, openPlay } from './judging';
import { cardIdsOf, type Hand, handLimit, type OpenCardAction } from './table';
import { holdsHand } from './view';

function finishPlay(turn: CardTurn, hand: Hand, action: OpenCardAction, commitment: Commitment, play: Play): number {
  const entry: PlayEntry = {
    ...resultBase(newEntry(turn, hand.id), action),
    kind: 'play',
    ...commitment,
    house: play.house?.id ?? null,
    flips: play.flips.map(({ id }) => id),
    total: play.total,
    opponent: action.opponent,
    target: null,
    mishap: false,
    real: turn.table.realDeck,
  };
  judgePlay(entry);
  turn.written.entries.push(entry);
  closeAction(turn.table, action);
  if (play.total !== null) discardFromHand(turn, hand, commitment.played);
  discardCards(turn, [...(entry.house === null ? [] : [entry.house]), ...entry.flips]);
  settleHand(turn, hand);
  return entry.id;
}

/** Finishes a play with a real deck if it needs no more flips. */
function resumeReal(turn: CardTurn, hand: Hand, action: OpenCardAction): void {
  if (!action.entering) return;
  const { commitment, turned } = action.entering;
  const step = resumeAction(openPlay(commitment, action), turned.map(cardOrNone));
  if (typeof step !== 'string') undoably(turn, hand, () => finishPlay(turn, hand, action, commitment, step));
}

export function play(turn: CardTurn, { characterId, attributeId, skillId, cards }: Named<'play'>): void {
  const { table } = turn;
  const sheet = asCardSheet(sheetOf(turn, characterId));
  const hand = handOf(turn, characterId);
  if (!holdsHand(table, characterId)) refuse('rule', 'Only player characters who are present hold a hand.');
  if (handLimit(hand) === 0) refuse('rule', `${nameOf(sheet)} is out until healed.`);
  if (hand.damage > 0) refuse('rule', `${nameOf(sheet)} must first discard for ${hand.damage} damage.`);
  requireHeld(turn, hand, cards);
  if (!edgeAllows(cards.map(cardById), sheet.edge))
    refuse('rule', `Another card may follow only one worth ${sheet.edge} or less, the Edge of ${nameOf(sheet)}.`);

  const action = openAction(CARD_RULES, turn, characterId);
  if (action.entering) refuse('rule', `Finish or cancel the open play of ${nameOf(sheet)} first.`);
  const attribute =
    byId(table.attributes, action.ruledId) ??
    byId(table.attributes, attributeId) ??
    refuse('missing', 'The table has no such attribute.');
  const commitment = {
    ...commit(table, sheet, attribute, skillId, cards),
    overruled: overruledName(action, table.attributes),
  };
  if (table.realDeck) {
    action.entering = { commitment, turned: [] };
    return resumeReal(turn, hand, action);
  }
  undoably(turn, hand, () =>
    finishPlay(
      turn,
      hand,
      action,
      commitment,
      playOut(openPlay(commitment, action), () => cardOrNone(drawCard(turn))),
    ),
  );
}

export function enterFlip(turn: CardTurn, { actionId, card }: Named<'enterFlip'>): void {
  const action = byId(turn.table.actions, actionId);
  if (!action?.entering || action.characterId === null) refuse('missing', 'That play is no longer waiting for a card.');
  const { commitment, turned } = action.entering;
  if (card !== null && !cardIdsOf(turn.table.deck).includes(card)) refuse('rule', 'That card is not in this deck.');
  if (card !== null && [...commitment.played, ...turned].includes(card))
    refuse('rule', 'That card is already on the table.');
  turned.push(card);
  resumeReal(turn, handOf(turn, action.characterId), action);
}
