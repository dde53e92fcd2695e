import { useMemo, useState } from 'react';
import { keepUnchanged } from '../../store/table/keep-unchanged';
import { skillNames } from '../../table/characters/skills-in-use';
import { declaredIn, type Names, namesAt } from '../../table/scenes/names';
import type { PageTexts } from '../table/attachments';
import { useSheets, useView } from '../table/open-table';

/** What links can find, and the party's skills. */
export function useNames(texts: PageTexts): { names: Names; skills: string[] } {
  const view = useView();
  const sheets = useSheets(view.game === 'dice' ? view.roster.filter(({ npc }) => !npc).map(({ id }) => id) : []);
  const declared = useMemo(() => declaredIn([...texts.values()].filter((text) => text !== null)), [texts]);
  // Most commands change no name, and a long page is then not drawn again.
  const [known, setKnown] = useState<Names>();
  const names = keepUnchanged(known, namesAt(view, [], sheets));
  if (names !== known) setKnown(names);
  return { names: useMemo(() => ({ ...names, declared }), [names, declared]), skills: skillNames(sheets) };
}
