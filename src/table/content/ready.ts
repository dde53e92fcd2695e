import type { DeckId } from '../../rules/cards/decks';
import { refusalText } from '../model/refusal';
import type { Sheet } from '../sheet';
import { type Pasted, readCharacters } from '../text/read';
import type { View } from '../view';
import { fitted, withUsualAttributes } from './fit';

/** Stat blocks for each kind of table. Each file is a download of its own. */
type Shelf = Record<DeckId | 'dice', () => Promise<{ default: string }>>;

const HEROES: Shelf = {
  dice: () => import('./heroes/dice.txt?raw'),
  playing: () => import('./heroes/playing.txt?raw'),
  superhero: () => import('./heroes/superhero.txt?raw'),
  fantasy: () => import('./heroes/fantasy.txt?raw'),
};

async function readShelf(shelf: Shelf, view: View, npc: boolean): Promise<Pasted[]> {
  const { default: text } = await shelf[view.game === 'dice' ? 'dice' : view.deck]();
  const read = readCharacters(withUsualAttributes(view), text, npc);
  if ('refusal' in read) throw new Error(refusalText(read.refusal));
  return read.characters.map((each, index) => ({
    ...each,
    sheet: { ...fitted(view, each.sheet), id: `ready-${index + 1}` },
  }));
}

/** Six heroes for this kind of table. Their ids only tell them apart, and are for the caller to replace. */
export async function readyHeroes(view: View): Promise<Sheet[]> {
  return (await readShelf(HEROES, view, false)).map(({ sheet }) => sheet);
}
