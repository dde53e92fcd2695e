import type { Random } from '../../rules/random';
import type { Intent } from '../intent';
import { folded } from '../log/fold';
import { newId } from '../model/ids';
import { copyName, nameOf } from '../model/names';
import type { View } from '../view';
import type { Adventure } from './adventure';

/** What to do with a page, character or encounter whose name the table has already. */
export type OnClash = 'keep' | 'replace' | 'copy';

export interface ImportPlan {
  intent: Extract<Intent, { type: 'importAdventure' }>;
  /** The names that the table has already. */
  clashes: string[];
  firstPageId: string | undefined;
}

/** The command that brings an adventure to a table. */
export function planImport(adventure: Adventure, { roster, gm }: View, onClash: OnClash, random: Random): ImportPlan {
  const clashes: string[] = [];
  /** Each row of the table stands for one row of the file at most, so namesakes pair off in order. */
  function placer(
    rows: readonly { id: string; name: string; empty?: boolean }[],
  ): (name: string) => { id: string; name: string; kept: boolean } {
    const free = rows.map((row) => ({ ...row, key: folded(row.name.trim()) }));
    return (name) => {
      const key = folded(name.trim());
      const at = free.findIndex((row) => row.key === key);
      const [twin] = at < 0 ? [] : free.splice(at, 1);
      if (!twin || twin.empty) return { id: twin?.id ?? newId(random), name, kept: false };
      clashes.push(nameOf({ name }));
      if (onClash === 'copy') return { id: newId(random), name: copyName(name), kept: false };
      return { id: twin.id, name, kept: onClash === 'keep' };
    };
  }
  const placePage = placer(
    (gm?.pages ?? []).map(({ id, title, textId, pictureId }) => ({ id, name: title, empty: !textId && !pictureId })),
  );
  const placeNpc = placer(roster.filter(({ npc }) => npc));
  const placeHero = placer(roster.filter(({ npc }) => !npc));
  const placeEncounter = placer(gm?.encounters ?? []);

  const pages = adventure.pages.map((page) => ({ page, ...placePage(page.title) }));
  const cast = adventure.characters.map((each) => ({ each, ...(each.npc ? placeNpc : placeHero)(each.sheet.name) }));
  const encounters = adventure.encounters.map(({ name, foes }) => ({ foes, ...placeEncounter(name) }));
  const idsHere = new Map(cast.map(({ each, id }) => [each.sheet.id, id]));
  const isTaken = ({ kept }: { kept: boolean }): boolean => !kept;
  return {
    intent: {
      type: 'importAdventure',
      pages: pages.filter(isTaken).map(({ page, id, name }) => ({ ...page, id, title: name })),
      characters: cast.filter(isTaken).map(({ each, id, name }) => ({ ...each, sheet: { ...each.sheet, id, name } })),
      encounters: encounters.filter(isTaken).map(({ id, name, foes }) => ({
        id,
        name,
        foes: foes.map((foe) => ({ ...foe, id: idsHere.get(foe.id) ?? foe.id })),
      })),
    },
    clashes,
    firstPageId: pages[0]?.id,
  };
}
