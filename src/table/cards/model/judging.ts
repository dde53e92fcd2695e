import type { CardAction, OpenPlay } from '../../../rules/cards/action';
import type { Card } from '../../../rules/cards/card';
import { cardById, isOdd } from '../../../rules/cards/decks';
import { afterSkill } from '../../../rules/cards/ladder';
import { judgeTotal, type Verdict } from '../../../rules/cards/verdict';
import type { Commitment, Opposition } from './action';
import type { PlayEntry } from './entry';

export interface Ruling {
  difficulty: number | null;
  opponent: Opposition | null;
}

/** A commitment and the GM's ruling, as the rules core takes them. */
export function judgedPlay(commitment: Commitment, difficulty: number, opponent: Opposition | null): CardAction {
  const { attribute, played, skill, houseRule, tiesSucceed } = commitment;
  return {
    attribute: attribute.value,
    trumpSuit: attribute.suit,
    played: played.map(cardById),
    difficulty: afterSkill(difficulty, skill !== null),
    opposition: opponent?.value ?? null,
    houseRule,
    tiesSucceed,
  };
}

export function openPlay(commitment: Commitment, { difficulty, opponent }: Ruling): OpenPlay {
  const play = judgedPlay(commitment, difficulty ?? 0, opponent);
  return difficulty === null ? { ...play, difficulty } : play;
}

export function cardOrNone(id: string | null): Card | null {
  return id === null ? null : cardById(id);
}

export function verdictAt(entry: PlayEntry, difficulty: number): Verdict {
  return judgeTotal(entry.total ?? 0, judgedPlay(entry, difficulty, entry.opponent), cardOrNone(entry.house));
}

export function judgePlay(entry: PlayEntry): void {
  const verdict = entry.difficulty === null ? null : verdictAt(entry, entry.difficulty);
  entry.target = verdict?.target ?? null;
  entry.outcome = verdict && (verdict.automatic ? 'automatic' : verdict.success ? 'success' : 'failure');
  entry.mishap = entry.outcome === 'failure' && entry.played.map(cardById).some(isOdd);
}
