import { cardEventText, playGist, playSteps } from './cards/log/entry-text';
import { contestGist, contestSteps } from './dice/log/contest-text';
import { rollGist, rollSteps } from './dice/log/entry-text';
import { answersIn, lastAnswer } from './dice/model/entry';
import type { Entry, ResultEntry } from './entry';
import { eventText } from './log/event-text';
import { attackGist } from './log/fight-text';
import { capitalised, type Gist } from './log/phrases';
import { attackOf, landed } from './model/attack';
import { isResult } from './model/entry';

export function gistOf(entry: Entry): Gist {
  const attack = attackOf(entry);
  if (attack) return attackGist(attack);
  switch (entry.kind) {
    case 'roll':
      return rollGist(entry);
    case 'contest':
      return contestGist(entry);
    case 'play':
      return playGist(entry);
    case 'granted':
      return { what: 'No test needed', value: '' };
    case 'cards':
      return { what: cardEventText(entry), value: '' };
    case 'recap':
      return {
        what: `Session ${entry.session} ends`,
        value: [entry.experience > 0 && `${entry.experience} experience`, entry.rested && 'everyone rests']
          .filter(Boolean)
          .join(', '),
      };
    case 'event':
      return { what: eventText(entry.event), value: '' };
    default:
      return { what: entry.text, value: '' };
  }
}

export function outcomeOf(entry: Entry): string {
  if (entry.struck) return 'Taken back';
  if (!isResult(entry) || entry.outcome === null) return '';
  const attack = attackOf(entry);
  const mishap = entry.kind === 'play' && entry.mishap;
  if (attack) return `${landed(attack) ? 'Hit' : 'Miss'}${mishap ? ', and a mishap' : ''}`;
  if (mishap) return 'Mishap';
  if (entry.kind === 'contest' && entry.outcome === 'success') return 'Decided';
  return entry.outcome === 'automatic' ? 'Automatic success' : capitalised(entry.outcome);
}

export function narrationLead({ outcome }: ResultEntry): string {
  return outcome === 'success' || outcome === 'automatic' ? 'Yes, and…' : 'Yes, but…';
}

/** What the player and the GM said of an action. */
export function wordsOf(entry: Entry): string[] {
  if (entry.kind === 'recap') return entry.text.split('\n').filter((line) => line.trim());
  if (!isResult(entry)) return [];
  return [
    entry.words && `“${entry.words}”`,
    entry.narration ? `${narrationLead(entry)} ${entry.narration}` : '',
  ].filter(Boolean);
}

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

/** An entry as it is announced, searched and written in the journal. */
export function sentenceOf(entry: Entry): string {
  const { what, value } = gistOf(entry);
  if (entry.kind === 'scene') return `Scene: ${what}`;
  if (entry.kind === 'note') return `${entry.name}: ${what}`;
  const outcome = outcomeOf(entry);
  return `${entry.name}: ${what}${value && `, ${value}`}.${outcome && ` ${outcome}.`}`;
}

export type StruckPart = 'whole' | 'answer';

/** What a take-back strikes, as in "Took back Wren’s Swordplay". */
export function struckName(entry: Entry, part: StruckPart): string {
  const answer = entry.kind === 'roll' && part === 'answer' && lastAnswer(entry);
  if (answer) return `${answer.name}’s ${entry.attack ? 'defence' : 'answer'}`;
  if (entry.kind === 'contest') return entry.orders ? 'the roll for order' : 'the contest';
  if (entry.kind === 'cards') return entry.event === 'aura' ? 'the aura reading' : `${entry.name}’s discard`;
  if (attackOf(entry)) return `${entry.name}’s attack`;
  return `${entry.name}’s ${entry.kind === 'granted' ? 'automatic success' : gistOf(entry).what}`;
}
