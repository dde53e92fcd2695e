import type { CardAction, OpenPlay } from '../../../rules/cards/action';
import type { Card } from '../../../rules/cards/card';
import { cardById, isOdd } from '../../../rules/cards/decks';
import { worth } from '../../../rules/cards/hand';
import { afterSkill, LEVEL } from '../../../rules/cards/ladder';
import { type HouseRule, judgeTotal, type Verdict } from '../../../rules/cards/verdict';
import { sum } from '../../../rules/chance';
import type { Commitment, Opposition } from './action';
import type { BlowTerms, CardAttack } from './attack';
import type { PlayEntry } from './entry';

export interface Ruling {
  difficulty: number | null;
  opponent: Opposition | null;
  attack: CardAttack | null;
}

/** Against an opponent, the exchange card takes the place of Add the card. */
export function houseRuleFor({ houseRule, exchange }: Commitment, opposed: boolean): HouseRule {
  return opposed && exchange && houseRule === 'addCard' ? 'none' : houseRule;
}

/** A commitment and the GM's ruling, as the rules core takes them. */
export function judgedPlay(
  commitment: Commitment,
  difficulty: number,
  opponent: Pick<Opposition, 'value'> | null,
): CardAction {
  const { attribute, played, skill, shifts, exchange, doom, tiesSucceed } = commitment;
  const opposing = opponent?.value ?? null;
  const added = worth([...doom, ...(exchange && opposing !== null ? [exchange] : [])].map(cardById));
  return {
    attribute: attribute.value,
    trumpSuit: attribute.suit,
    played: played.map(cardById),
    difficulty: afterSkill(difficulty - LEVEL * sum(shifts.map(({ levels }) => levels)), skill !== null),
    opposition: added > 0 ? (opposing ?? 0) + added : opposing,
    houseRule: houseRuleFor(commitment, opposing !== null),
    tiesSucceed,
  };
}

export function openPlay(commitment: Commitment, { difficulty, opponent, attack }: Ruling): OpenPlay {
  const play = judgedPlay(
    commitment,
    difficulty ?? 0,
    attack ? { value: attack.blows[0]?.terms?.opposition ?? 0 } : opponent,
  );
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
  entry.mishap = isMishap(entry);
}

export function isMishap({ outcome, played }: PlayEntry): boolean {
  return outcome === 'failure' && played.map(cardById).some(isOdd);
}

/** A play as it stands against one side of an attack. */
export function blowPlay(commitment: Commitment, difficulty: number, { shifts, opposition }: BlowTerms): CardAction {
  return judgedPlay({ ...commitment, shifts: [...commitment.shifts, ...shifts] }, difficulty, { value: opposition });
}

/** What a total comes to in an attack. A miss has no damage. */
export function judgeBlow(
  { defended, bonus }: CardAttack,
  terms: BlowTerms,
  play: CardAction,
  { total, house }: { total: number; house: Card | null },
  exchange: string | undefined,
): { target: number; base: number; damage: number | null } {
  const { success, target = 0 } = judgeTotal(total, play, house);
  const base = { margin: total - target, total, attribute: terms.base }[terms.basis];
  const added = (bonus ?? 0) + (defended && exchange ? cardById(exchange).value : 0);
  return { target, base, damage: success === defended ? null : Math.max(0, base + added - terms.protection) };
}

export function blowIn(entry: PlayEntry, attack: CardAttack, terms: BlowTerms): ReturnType<typeof judgeBlow> {
  const play = blowPlay(entry, entry.difficulty ?? 0, terms);
  return judgeBlow(attack, terms, play, { total: entry.total ?? 0, house: cardOrNone(entry.house) }, entry.exchange);
}
