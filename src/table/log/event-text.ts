import { DECKS } from '../../rules/cards/decks';
import type { SheetChange, TableEvent } from '../model/event';
import { titleOf } from '../model/page';
import { answerOfFace, type Question } from '../model/question';
import { leftText, summaryText } from './fight-text';
import { capitalised, counted, isolated, listed } from './phrases';

/** `drawn` is the die or the card that gave the answer. */
export function questionText({ words, likelihood }: Question, answer: string, drawn: string): string {
  const asked = words.trim() ? `“${isolated(words.trim())}”` : 'Yes or no?';
  return `${asked} ${capitalised(answer)} (${likelihood === 'even' ? 'even odds' : likelihood}, ${drawn})`;
}

/** "Might d6 → d8", or "adds Climbing (2 Might)". */
export function changeText({ name, before, after }: SheetChange): string {
  if (before !== null && after !== null)
    return `${isolated(name)} ${isolated(before) || 'none'} → ${isolated(after) || 'none'}`;
  const detail = before ?? after;
  return `${before === null ? 'adds' : 'removes'} ${isolated(name)}${detail ? ` (${isolated(detail)})` : ''}`;
}

/** "Might d6 → d8", or a new skill's name. */
export function purchaseText({ name, from, to }: { name: string; from: string; to: string }): string {
  return [isolated(name), from && `${from} →`, to].filter(Boolean).join(' ');
}

export function eventText(event: TableEvent): string {
  switch (event.type) {
    case 'sentence':
      return isolated(event.text);
    case 'opening':
      return event.open ? 'Has an Opening' : 'Opening cleared';
    case 'openingEnded':
      return 'Acts, which ends the Opening';
    case 'damaged':
      return `Is dealt ${event.damage} damage`;
    case 'damageWithdrawn':
      return 'Damage withdrawn';
    case 'healed':
      return `Heals ${counted(event.wounds, 'wound')}`;
    case 'fightBegun':
      return `A fight begins: ${[event.heroes, event.foes]
        .map((names) => listed(names))
        .filter(Boolean)
        .join(' against ')}`;
    case 'round':
      return `Round ${event.round}`;
    case 'joined':
      return `Joins the fight${event.others > 0 ? ` with ${event.others} more` : ''}`;
    case 'left':
      return 'Leaves the fight';
    case 'delayed':
      return 'Delays, and goes last';
    case 'cardsStay':
      return 'The cards stay spent, since play has moved on';
    case 'condition':
      return `Is ${event.on ? '' : 'no longer '}${isolated(event.name)}`;
    case 'health':
      return `${event.healed ? 'Heals' : 'Takes'}${event.amount === null ? '' : ` ${event.amount}`}${event.healed ? '' : ' damage'}${event.cause ? ` (${isolated(event.cause)})` : ''}, ${leftText(event.left)}`;
    case 'fightEnded':
      return summaryText(event);
    case 'exchange':
      return `Flips the exchange card, ${event.value} of ${capitalised(event.suit)}${event.regained.length > 0 ? `. A card comes back to ${listed(event.regained)}` : ''}`;
    case 'redealt':
      return 'Shuffles every card and deals again';
    case 'dealtIn':
      return 'Is dealt a new hand';
    case 'handout':
      return `Shows a handout: ${isolated(titleOf(event))}`;
    case 'gave':
      return `Gives ${isolated(event.to)} ${event.amount === null ? '' : `${event.amount} `}${isolated(event.gift)}`;
    case 'question':
      return questionText(
        event.question,
        answerOfFace(event.face, event.question.likelihood),
        `d6 shows ${event.face}`,
      );
    case 'scoresChanged':
      return `Changes scores${event.changes.length > 0 ? `: ${event.changes.map(changeText).join('; ')}` : ', and changes them back'}`;
    case 'bought':
      return `Spends ${event.price} experience on ${purchaseText(event)}`;
    case 'pinSkipped':
      return 'Takes the GM’s seat without the hand-over PIN';
    case 'deckChanged':
      return `Changes to the ${DECKS[event.deck].name} deck`;
  }
}
