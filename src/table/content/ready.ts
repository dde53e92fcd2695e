import { kindOf } from '../heroes/prices';
import type { TableKind } from '../model/price-list';
import { refusalText } from '../model/refusal';
import type { Sheet } from '../sheet';
import { type Pasted, readCharacters } from '../text/read';
import type { View } from '../view';
import { fitted, withUsualAttributes } from './fit';

/** Stat blocks for each kind of table. Each file is a download of its own. */
type Files = Record<TableKind, () => Promise<{ default: string }>>;

const HEROES: Files = {
  dice: () => import('./heroes/dice.txt?raw'),
  playing: () => import('./heroes/playing.txt?raw'),
  superhero: () => import('./heroes/superhero.txt?raw'),
  fantasy: () => import('./heroes/fantasy.txt?raw'),
};

const FOES: Files = {
  dice: () => import('./foes/dice.txt?raw'),
  playing: () => import('./foes/playing.txt?raw'),
  superhero: () => import('./foes/superhero.txt?raw'),
  fantasy: () => import('./foes/fantasy.txt?raw'),
};

async function readReady(files: Files, view: View, npc: boolean): Promise<Pasted[]> {
  const { default: text } = await files[kindOf(view)]();
  const read = readCharacters(withUsualAttributes(view), text, npc);
  if ('refusal' in read) throw new Error(refusalText(read.refusal));
  return read.characters.map((each, index) => ({
    ...each,
    sheet: { ...fitted(view, each.sheet), id: `ready-${index + 1}` },
  }));
}

/** Six heroes for this kind of table. Their ids only tell them apart, and are for the caller to replace. */
export async function readyHeroes(view: View): Promise<Sheet[]> {
  return (await readReady(HEROES, view, false)).map(({ sheet }) => sheet);
}

/** The foes for this kind of table, weakest tier first. Each one's notes say how it fights. */
export function readyFoes(view: View): Promise<Pasted[]> {
  return readReady(FOES, view, true);
}
