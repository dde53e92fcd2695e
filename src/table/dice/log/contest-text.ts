import { type Gist, isolated, shownName } from '../../log/phrases';
import { type Contestant, type ContestEntry, leadersOf, ranking, stillToRoll } from '../model/contest';
import { valueText } from './entry-text';
import { sideSteps } from './steps';

/** A summary names at most this many contestants. The entry's details list them all. */
const MOST_NAMED = 6;

function shortList(parts: string[]): string[] {
  return parts.length > MOST_NAMED
    ? [...parts.slice(0, MOST_NAMED - 1), `${parts.length - MOST_NAMED + 1} more`]
    : parts;
}

const namesOf = (contestants: readonly Contestant[]): string =>
  new Intl.ListFormat('en').format(shortList(contestants.map(shownName)));

/** How a contest stands, in a few words. */
export function standingText({ contestants, orders }: ContestEntry): string {
  const [waiting, leaders] = [stillToRoll(contestants), leadersOf(contestants)];
  if (waiting.length > 0) return `Waiting for ${namesOf(waiting)}`;
  if (leaders.length === 0) return 'Nobody rolled';
  if (orders) return `${namesOf(leaders.slice(0, 1))} is first`;
  return `${namesOf(leaders)} ${leaders.length > 1 ? 'tie' : 'wins'}`;
}

function contestName({ skill, testKind, orders }: ContestEntry): string {
  return orders ? `by ${isolated(skill)}` : `${isolated(skill)}${testKind === 'excellency' ? ' (Excellency)' : ''}`;
}

export function contestGist(entry: ContestEntry): Gist {
  const values = shortList(ranking(entry.contestants).map(({ name, side }) => `${isolated(name)}: ${side.value}`)).join(
    ', ',
  );
  return { what: contestName(entry), value: `${standingText(entry)}${values && ` (${values})`}` };
}

export function contestSteps({ contestants }: ContestEntry): string[] {
  const ranked = ranking(contestants);
  return [
    ...ranked.map(({ place, name, side }) => `Place ${place}: ${isolated(name)}, ${valueText(side)}`),
    ...contestants
      .filter(({ side }) => !side)
      .map(({ name, withdrawn }) => (withdrawn ? `${isolated(name)} withdrew` : `Waiting for ${isolated(name)}`)),
    ...ranked.flatMap(({ name, side }) => [`${isolated(name)} rolls`, ...sideSteps(side)]),
  ];
}
