import type { Card } from '../../../rules/cards/card';
import { levelName } from '../../../rules/cards/ladder';
import { capitalised } from '../../log/phrases';

const COURT: Partial<Record<number, string>> = { 3: 'Jack', 6: 'Queen', 9: 'King', 10: 'Joker' };

/** Which playing card stands for a Mishap card. */
export function courtName({ suit, value }: Card): string | undefined {
  return suit === 'mishap' ? COURT[value] : undefined;
}

export function cardName(card: Card): string {
  const court = courtName(card);
  return `${card.value} of ${capitalised(card.suit)}${court ? ` (${court})` : ''}`;
}

export function difficultyText(difficulty: number): string {
  return `${levelName(difficulty) ?? 'Difficulty'} ${difficulty}`;
}
