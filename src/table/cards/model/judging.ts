import type { CardAction, OpenPlay } from '../../../rules/cards/action';
import type { Card } from '../../../rules/cards/card';
import { cardById, isOdd } from '../../../rules/cards/decks';
import { worth } from '../../../rules/cards/hand';
import { LEVEL } from '../../../rules/cards/ladder';
import { type HouseRule, judgeTotal, type Verdict } from '../../../rules/cards/verdict';
import { sum } from '../../../rules/chance';
import type { Commitment, Opposition } from './action';
import type { BlowTerms, CardAttack } from './attack';
import type { PlayEntry } from './entry';

/** The score that a play is made against, with what to call it. */
export interface Against {
  name: string;
  value: number;
}

/** One part of a play's target. The difficulty's parts cannot come to less than 0. */
export type Term =
  | { kind: 'difficulty' | 'skill' | 'house' | 'exchange' | 'doom'; value: number }
  | { kind: 'condition' | 'opponent'; name: string; value: number };

/** Against an opponent, the exchange card takes the place of Add the card. */
export function houseRuleFor({ houseRule, exchange }: Commitment, opposed: boolean): HouseRule {
  return opposed && exchange && houseRule === 'addCard' ? 'none' : houseRule;
}

/** Each term of a play's target but the house card. The tray, the verdict and the log all read these. */
export function termsOf(
  { skill, shifts, exchange, doom }: Commitment,
  difficulty: number,
  against: Against | null,
): Term[] {
  const terms: Term[] = [{ kind: 'difficulty', value: difficulty }];
  if (skill !== null) terms.push({ kind: 'skill', value: -LEVEL });
  for (const { name, levels } of shifts) terms.push({ kind: 'condition', name, value: -LEVEL * levels });
  if (against) terms.push({ kind: 'opponent', ...against });
  if (against && exchange) terms.push({ kind: 'exchange', value: cardById(exchange).value });
  if (doom.length > 0) terms.push({ kind: 'doom', value: worth(doom.map(cardById)) });
  return terms;
}

export const isOpposing = ({ kind }: Term): boolean => kind === 'opponent' || kind === 'exchange' || kind === 'doom';

export const totalOf = (terms: readonly Term[]): number => sum(terms.map(({ value }) => value));

/** A commitment and the GM's ruling, as the rules core takes them. */
export function judgedPlay(commitment: Commitment, difficulty: number, against: Against | null): CardAction {
  const { attribute, played, tiesSucceed } = commitment;
  const terms = termsOf(commitment, difficulty, against);
  return {
    attribute: attribute.value,
    trumpSuit: attribute.suit,
    played: played.map(cardById),
    difficulty: totalOf(terms.filter((term) => !isOpposing(term))),
    opposition: terms.some(isOpposing) ? totalOf(terms.filter(isOpposing)) : null,
    houseRule: houseRuleFor(commitment, against !== null),
    tiesSucceed,
  };
}

/** A play as the rules core takes it, though its difficulty may not be set yet. */
export function openPlay(commitment: Commitment, difficulty: number | null, against: Against | null): OpenPlay {
  const play = judgedPlay(commitment, difficulty ?? 0, against);
  return difficulty === null ? { ...play, difficulty } : play;
}

export function againstOf(opposition: Opposition | null): Against | null {
  return opposition && { name: opposition.name, value: opposition.value ?? 0 };
}

export function cardOrNone(id: string | null): Card | null {
  return id === null ? null : cardById(id);
}

export function verdictAt(entry: PlayEntry, difficulty: number): Verdict {
  return judgeTotal(
    entry.total ?? 0,
    judgedPlay(entry, difficulty, againstOf(entry.opponent)),
    cardOrNone(entry.house),
  );
}

export function judgePlay(entry: PlayEntry): void {
  const verdict = entry.difficulty === null ? null : verdictAt(entry, entry.difficulty);
  entry.target = verdict?.target ?? null;
  entry.outcome = verdict && (verdict.automatic ? 'automatic' : verdict.success ? 'success' : 'failure');
  entry.mishap = isMishap(entry);
}

export function isMishap({ outcome, played }: Pick<PlayEntry, 'outcome' | 'played'>): boolean {
  return outcome === 'failure' && played.map(cardById).some(isOdd);
}

/** A play as it stands in one blow, where the other side's conditions count too. */
export function inBlow(commitment: Commitment, { shifts, against, opposition }: BlowTerms): [Commitment, Against] {
  return [
    { ...commitment, shifts: [...commitment.shifts, ...shifts] },
    { name: against, value: opposition },
  ];
}

export function blowPlay(commitment: Commitment, difficulty: number, terms: BlowTerms): CardAction {
  const [play, against] = inBlow(commitment, terms);
  return judgedPlay(play, difficulty, against);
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
