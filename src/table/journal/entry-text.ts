import { cardEventText, playGist } from '../cards/log/entry-text';
import { contestGist } from '../dice/log/contest-text';
import { rollGist } from '../dice/log/entry-text';
import type { Entry, ResultEntry } from '../entry';
import { eventText } from '../log/event-text';
import { attackGist } from '../log/fight-text';
import { capitalised, type Gist, isolated } from '../log/phrases';
import { PLAIN_CALL } from '../model/call';
import { attackOf, landed } from '../model/attack';
import { isResult, succeeded } from '../model/entry';
import { filledText, groupIdOf } from './group-test';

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
      return { what: isolated(entry.text), value: '' };
  }
}

export function outcomeOf(entry: Entry): string {
  if (entry.struck) return 'Taken back';
  const attack = attackOf(entry);
  if (attack?.blows.every(({ unanswered }) => unanswered)) return 'Not answered';
  if (!isResult(entry) || entry.outcome === null) return '';
  const mishap = entry.kind === 'play' && entry.mishap;
  if (attack) return `${landed(attack) ? 'Hit' : 'Miss'}${mishap ? ', and a mishap' : ''}`;
  if (mishap) return 'Mishap';
  if (entry.kind === 'contest' && entry.outcome === 'success') return 'Decided';
  return entry.outcome === 'automatic' ? 'Automatic success' : capitalised(entry.outcome);
}

export function narrationLead(entry: ResultEntry): string {
  return succeeded(entry) ? 'Yes, and…' : 'Yes, but…';
}

/** What the player and the GM said of an action. */
export function wordsOf(entry: Entry): string[] {
  if (entry.kind === 'recap') return entry.text.split('\n').filter((line) => line.trim());
  if (!isResult(entry)) return [];
  return [
    entry.words && entry.words !== PLAIN_CALL ? `“${isolated(entry.words)}”` : '',
    entry.narration ? `${narrationLead(entry)} ${isolated(entry.narration)}` : '',
  ].filter(Boolean);
}

/** Who alone was meant to read an entry, as in "to Tobias alone". Empty if it is for everyone. */
export function readerText({ privateTo, characterId }: Entry): string {
  return privateTo ? `to ${characterId === null ? isolated(privateTo.name) : 'the GM'} alone` : '';
}

/** An entry as it is announced, searched and written in the journal. */
export function sentenceOf(entry: Entry): string {
  const { what, value } = gistOf(entry);
  const source =
    'text' in entry && entry.kind !== 'note' && entry.kind !== 'recap' ? capitalised(entry.kind) : entry.name;
  const lead = [isolated(source), readerText(entry)].filter(Boolean).join(', ');
  if ('text' in entry && entry.kind !== 'recap') return `${lead}: ${what}`;
  const outcome = outcomeOf(entry);
  // A group test names its clocks once, in its tally.
  const filled = groupIdOf(entry) ? '' : filledText([entry]);
  return `${lead}: ${what}${value && `, ${value}`}.${outcome && ` ${outcome}.`}${filled && ` ${filled}.`}`;
}
