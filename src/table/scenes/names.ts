import { starterDiceSheet } from '../dice/model/sheet';
import { folded, sameName } from '../log/fold';
import type { FormerName } from '../model/former-names';
import { byId } from '../model/ids';
import type { MemberSummary } from '../model/roster';
import type { Sheet } from '../sheet';
import type { View } from '../view';
import type { Clock } from '../model/clock';
import type { Encounter } from '../model/fight';
import { linksIn, readClock, readEncounter, splitLink, splitTest } from './syntax';

interface Named {
  id: string;
  name: string;
}

/** All that a link can find at a table. */
export interface Names {
  game: View['game'];
  pages: readonly Named[];
  characters: readonly MemberSummary[];
  npcs: readonly MemberSummary[];
  encounters: readonly Encounter[];
  clocks: readonly Clock[];
  attributes: readonly Named[];
  /** Oldest first. */
  former: readonly FormerName[];
  /** The links that spell out a clock or an encounter, by its folded name. */
  declared: ReadonlyMap<string, string>;
}

export function declaredIn(texts: readonly string[]): Map<string, string> {
  const declared = new Map<string, string>();
  for (const inside of texts.flatMap(linksIn)) {
    const { target } = splitLink(inside);
    const { success, failure } = splitTest(target);
    for (const each of success || failure ? [success ?? '', failure ?? ''] : [target]) {
      const name = (readClock(each) ?? readEncounter(each))?.name;
      if (name && !declared.has(folded(name))) declared.set(folded(name), each);
    }
  }
  return declared;
}

/**
 * `texts` are the pages whose clocks and encounters other links may name. With dice each sheet has its own attributes,
 * so `sheets` add theirs to those that a new character gets.
 */
export function namesAt(view: View, texts: readonly string[] = [], sheets: readonly Sheet[] = []): Names {
  const { game, gm, roster, clocks } = view;
  return {
    game,
    pages: gm?.pages.map(({ id, title }) => ({ id, name: title })) ?? [],
    characters: roster,
    npcs: roster.filter(({ npc }) => npc),
    encounters: gm?.encounters ?? [],
    clocks,
    attributes:
      view.game === 'cards'
        ? view.attributes
        : [view.template ?? starterDiceSheet('', ''), ...sheets].flatMap<Named>(({ attributes }) => attributes),
    former: gm?.formerNames ?? [],
    declared: declaredIn(texts),
  };
}

/** A long page looks up a thousand links, so each list's names are folded only once. */
const INDEXES = new WeakMap<readonly Named[], Map<string, Named>>();

export function byName<T extends Named>(rows: readonly T[], name: string): T | undefined {
  const index = INDEXES.get(rows) ?? new Map(rows.toReversed().map((row) => [folded(row.name.trim()), row]));
  INDEXES.set(rows, index);
  return name.trim() ? (index.get(folded(name.trim())) as T | undefined) : undefined;
}

/** Of those that once had a name, the one that had it last. */
export function byFormerName<T extends Named>({ former }: Names, rows: readonly T[], name: string): T | undefined {
  if (!byName(former, name)) return undefined;
  return byId(rows, former.findLast((each) => sameName(each.name, name) && byId(rows, each.id))?.id);
}

export function byAnyName<T extends Named>(names: Names, rows: readonly T[], name: string): T | undefined {
  return byName(rows, name) ?? byFormerName(names, rows, name);
}
