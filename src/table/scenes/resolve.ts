import { folded } from '../log/fold';
import { presentFoes } from '../model/fight';
import { clockLink } from './clock-link';
import { encounterLink } from './encounter-link';
import { type Link, missing } from './link';
import { byFormerName, byName, type Names } from './names';
import { splitLink, splitTest } from './syntax';
import { testLink } from './test-link';

function namedLink(
  names: Names,
  find: <T extends { id: string; name: string }>(rows: readonly T[]) => T | undefined,
): Link | null {
  const character = find(names.characters);
  if (character) return { kind: 'character', name: character.name, id: character.id };
  const encounter = find(names.encounters);
  if (encounter) return { kind: 'encounter', name: encounter.name, foes: presentFoes(encounter, names.characters) };
  const clock = find(names.clocks);
  if (clock) return { kind: 'clock', name: clock.name, clock };
  const page = find(names.pages);
  return page ? { kind: 'page', name: page.name, id: page.id } : null;
}

/** What a link finds, given the words between its brackets. A name wins over any other reading. */
export function resolveLink(names: Names, inside: string): Link {
  const { target } = splitLink(inside);
  const declared = names.declared.get(folded(target));
  const spelt = (written: string): Link | null => clockLink(names, written) ?? encounterLink(names, written);
  const { success, failure } = splitTest(target);
  return (
    namedLink(names, (rows) => byName(rows, target)) ??
    (declared ? spelt(declared) : null) ??
    namedLink(names, (rows) => byFormerName(names, rows, target)) ??
    ((success ?? failure) === undefined ? spelt(target) : null) ??
    testLink(names, target) ??
    missing(target, `No character, encounter, clock or page is called “${target}”.`)
  );
}

/** What a link reads as in a sentence. */
export function linkWords(names: Names, inside: string): string {
  return splitLink(inside).alias || resolveLink(names, inside).name;
}
