import { houseShift } from '../../../rules/cards/verdict';
import { isolated, opponentName } from '../../log/phrases';
import type { BlowTerms } from '../model/attack';
import type { PlayEntry } from '../model/entry';
import { cardOrNone, houseRuleFor, inBlow, isOpposing, type Term, termsOf, totalOf } from '../model/judging';
import { difficultyText } from './names';

function termName(term: Term): string {
  if ('name' in term) return isolated(term.name);
  return { difficulty: '', skill: 'skill', house: 'house card', exchange: 'exchange card', doom: 'Doom' }[term.kind];
}

/** As in "Easy 4 + Strength 5 + exchange card 10 = 19". */
export function termsText(terms: readonly Term[]): string {
  const written = (some: Term[]): string[] =>
    some.map((term) =>
      term.kind === 'difficulty'
        ? difficultyText(term.value)
        : `${term.value < 0 ? '−' : '+'} ${termName(term)} ${Math.abs(term.value)}`,
    );
  const [own, opposing] = [terms.filter((term) => !isOpposing(term)), terms.filter(isOpposing)];
  const parts = [...written(own), ...(totalOf(own) < 0 ? ['(never below 0)'] : []), ...written(opposing)];
  return terms.length > 1 ? `${parts.join(' ')} = ${Math.max(0, totalOf(own)) + totalOf(opposing)}` : parts.join(' ');
}

/** Every term of a play's target, against its opponent or in one blow. Empty while the seat is not told the difficulty. */
export function targetText(entry: PlayEntry, terms?: BlowTerms): string {
  const { difficulty, house, opponent } = entry;
  if (difficulty === null || (entry.attack && !terms)) return '';
  const named = opponent && { name: opponentName(opponent), value: opponent.value ?? 0 };
  const [play, against] = terms ? inBlow(entry, terms) : [entry, named];
  const shift = houseShift(houseRuleFor(entry, against !== null), cardOrNone(house));
  const flipped: Term[] = house === null ? [] : [{ kind: 'house', value: shift }];
  return termsText([...termsOf(play, difficulty, against), ...flipped]);
}
