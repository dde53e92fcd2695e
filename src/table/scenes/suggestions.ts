import { LADDER } from '../../rules/cards/ladder';
import { folded, matcherFor } from '../log/fold';
import type { Link } from './link';
import type { Names } from './names';
import { resolveLink } from './resolve';
import { readClock, readEncounter } from './syntax';

const MOST_SUGGESTED = 12;
const USUAL_DIFFICULTY = '2';

export interface Suggestion {
  kind: Link['kind'];
  label: string;
  /** All that will stand between the brackets. */
  inside: string;
}

const namesOf = (rows: readonly { name: string }[]): string[] => rows.map(({ name }) => name.trim());

function testsFor({ game, attributes }: Names, skills: readonly string[], typed: string): string[] {
  if (game === 'cards') return namesOf(attributes).flatMap((name) => LADDER.map((level) => `${level} ${name}`));
  const difficulty = /\d+$/.exec(typed)?.[0] ?? USUAL_DIFFICULTY;
  return [...skills, ...namesOf(attributes)].map((name) => `${name} ${difficulty}`);
}

/** Ways to finish a link, given what has been typed since its `[[`. Each one finds something. */
export function suggestionsFor(names: Names, skills: readonly string[], typed: string): Suggestion[] {
  const declared = [...names.declared.values()];
  const clocks = [...namesOf(names.clocks), ...namesOf(declared.flatMap((each) => readClock(each) ?? []))];
  const encounters = namesOf([...names.encounters, ...declared.flatMap((each) => readEncounter(each) ?? [])]);
  const whole = [...namesOf(names.pages), ...namesOf(names.characters), ...clocks, ...encounters];
  const places: [lead: RegExp, labels: string[]][] = [
    [/^/, [...whole, ...testsFor(names, skills, typed)]],
    [/^.*(success|failure): */i, clocks],
    [/^.* against +/i, namesOf(names.npcs)],
    [/^.*: +(.*, +)?(\d+ +)?/, namesOf(names.npcs)],
  ];
  const found: Suggestion[] = [];
  for (const [pattern, labels] of places) {
    const lead = pattern.exec(typed)?.[0];
    if (lead === undefined) continue;
    const rest = typed.slice(lead.length);
    const matching = [...new Set(labels)].filter(Boolean).filter(matcherFor(rest));
    const starts = (label: string): boolean => folded(label).startsWith(folded(rest));
    for (const label of new Set([...matching.filter(starts), ...matching])) {
      const { kind } = resolveLink(names, lead + label);
      if (kind !== 'missing' && found.push({ kind, label, inside: lead + label }) === MOST_SUGGESTED) return found;
    }
  }
  return found;
}
