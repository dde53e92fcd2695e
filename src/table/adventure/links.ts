import { newMember } from '../model/roster';
import type { Link } from '../scenes/link';
import { namesAt } from '../scenes/names';
import { resolveLink } from '../scenes/resolve';
import { linksIn } from '../scenes/syntax';
import type { View } from '../view';
import type { Adventure } from './adventure';

/** What each of an adventure's links would find, once it is at this table. */
export function adventureLinks(
  { pages, characters, encounters }: Adventure,
  view: View,
): { written: string; link: Link }[] {
  const texts = pages.map(({ text }) => text);
  const gm = view.gm && {
    ...view.gm,
    pages: [...view.gm.pages, ...pages.map(({ title }) => ({ id: title, title, textId: null, pictureId: null }))],
    encounters: [...view.gm.encounters, ...encounters.map((each) => ({ ...each, id: each.name }))],
  };
  const roster = [...view.roster, ...characters.map(({ sheet, npc }) => newMember(sheet, npc))];
  const names = namesAt(
    { ...view, gm, roster },
    texts,
    characters.map(({ sheet }) => sheet),
  );
  return [...new Set(texts.flatMap(linksIn))].map((written) => ({ written, link: resolveLink(names, written) }));
}
