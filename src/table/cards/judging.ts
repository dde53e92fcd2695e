import type { OpenPlay } from '../../rules/cards/action';
import { cardById, isOdd } from '../../rules/cards/decks';
import { afterSkill } from '../../rules/cards/ladder';
import { judgeTotal, type Verdict } from '../../rules/cards/verdict';
import type { Commitment, Opposition, PlayEntry } from './entry';

export interface Ruling {
  difficulty: number | null;
  opponent: Opposition | null;
}

/** A commitment and the GM's ruling, as the rules core takes them. */
export function openPlay(commitment: Commitment, { difficulty, opponent }: Ruling): OpenPlay {
  const { attribute, played, skill, houseRule, tiesSucceed } = commitment;
  return {
    attribute: attribute.value,
    trumpSuit: attribute.suit,
    played: played.map(cardById),
    difficulty: difficulty === null ? null : afterSkill(difficulty, skill !== null),
    opposition: opponent?.value ?? null,
    houseRule,
    tiesSucceed,
  };
}

export function verdictAt(entry: PlayEntry, difficulty: number): Verdict {
  const play = openPlay(entry, { difficulty, opponent: entry.opponent });
  return judgeTotal(entry.total ?? 0, { ...play, difficulty: play.difficulty ?? 0 }, entry.house === null ? null : cardById(entry.house));
}

export function judgePlay(entry: PlayEntry): void {
  const verdict = entry.difficulty === null ? null : verdictAt(entry, entry.difficulty);
  entry.target = verdict?.target ?? null;
  entry.outcome = verdict && (verdict.automatic ? 'automatic' : verdict.success ? 'success' : 'failure');
  entry.mishap = entry.outcome === 'failure' && entry.played.map(cardById).some(isOdd);
}
