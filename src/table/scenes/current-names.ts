import { same } from '../model/difference';
import { byId } from '../model/ids';
import type { View } from '../view';
import { readFoe } from './encounter-link';
import type { Link, LinkedClock } from './link';
import { type Names, namesAt } from './names';
import { resolveLink } from './resolve';
import { readClock, readEncounter, replaceLinks, splitLink, splitTest } from './syntax';

/** Keeps the segments that were written after a clock's name. */
function renamedClock(written: string, { name }: LinkedClock): string {
  return name + written.slice(readClock(written)?.name.length ?? written.length);
}

/** A target that names what `link` found by today's names. */
function rewritten(names: Names, target: string, link: Link): string {
  if (link.kind === 'clock') return renamedClock(target, link.clock);
  if (link.kind === 'test') {
    const words = splitTest(target);
    const clocks = (['success', 'failure'] as const).flatMap((outcome) => {
      const clock = link.test[outcome];
      return clock ? `${outcome}: ${renamedClock(words[outcome] ?? '', clock)}` : [];
    });
    return [link.name, ...(words.excellency ? ['excellency'] : []), ...clocks].join(', ');
  }
  const encounter = link.kind === 'encounter' && readEncounter(target);
  if (!encounter || encounter.name !== link.name) return link.name;
  const foes = encounter.foes.map((foe) => readFoe(names, foe));
  return `${link.name}: ${foes.map(({ id, count }) => `${count} ${byId(names.characters, id)?.name ?? ''}`).join(', ')}`;
}

/** Rewrites the links that go by a former name. `texts` are all the pages, whose clocks and encounters a link may name. */
export function withCurrentNames(text: string, view: View, texts: readonly string[] = [text]): string {
  const names = namesAt(view, texts);
  if (names.former.length === 0) return text;
  const today = { ...names, former: [] };
  return replaceLinks(text, (inside) => {
    const link = resolveLink(names, inside);
    const findsIt = (written: string): boolean => same(resolveLink(today, written), link);
    if (findsIt(inside)) return `[[${inside}]]`;
    const { target } = splitLink(inside);
    const next = inside.replace(target, () => rewritten(names, target, link));
    // A new name may be one that no link can hold, or one that something else has too.
    return `[[${findsIt(next) && !/\[\[|\]\]|\]$/.test(next) ? next : inside}]]`;
  });
}
