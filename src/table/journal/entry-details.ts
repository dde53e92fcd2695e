import { playSteps } from '../cards/log/steps';
import { targetText } from '../cards/log/target-text';
import { contestSteps } from '../dice/log/contest-text';
import { rollSteps } from '../dice/log/steps';
import { answersIn, lastAnswer } from '../dice/model/entry';
import type { Entry } from '../entry';
import { isolated, opponentName } from '../log/phrases';
import { attackOf } from '../model/attack';
import { gistOf } from './entry-text';

export function marksOf(entry: Entry): string[] {
  if (entry.kind === 'contest') return entry.contestants.some(({ side }) => side?.real) ? ['real dice'] : [];
  const real =
    entry.kind === 'roll'
      ? [entry.side, ...answersIn(entry)].some(({ real }) => real) && 'real dice'
      : 'real' in entry && entry.real && 'real deck';
  return [real, entry.kind === 'roll' && entry.secret && 'secret'].filter((mark) => typeof mark === 'string');
}

export function stepsOf(entry: Entry): string[] {
  if (entry.kind === 'roll') return rollSteps(entry);
  if (entry.kind === 'contest') return contestSteps(entry);
  return entry.kind === 'play' ? playSteps(entry) : [];
}

/** How a play's target was made up, where there is one target and more to it than a difficulty. */
export function targetTermsOf(entry: Entry): string {
  if (entry.kind !== 'play' || (entry.attack?.blows.length ?? 0) > 1) return '';
  const text = targetText(entry, entry.attack?.blows[0]?.terms ?? undefined);
  return text.includes(' = ') ? text : '';
}

export type StruckPart = 'whole' | 'answer';

/** What a take-back strikes, as in "Took back Wren’s Swordplay". */
export function struckName(entry: Entry, part: StruckPart): string {
  const answer = entry.kind === 'roll' && part === 'answer' && lastAnswer(entry);
  if (answer) return `${opponentName(answer)}’s ${entry.attack ? 'defence' : 'answer'}`;
  if (entry.kind === 'contest') return entry.orders ? 'the roll for order' : 'the contest';
  if (entry.kind === 'cards') return entry.event === 'aura' ? 'the aura reading' : `${isolated(entry.name)}’s discard`;
  if (attackOf(entry)) return `${isolated(entry.name)}’s attack`;
  return `${isolated(entry.name)}’s ${entry.kind === 'granted' ? 'automatic success' : gistOf(entry).what}`;
}
