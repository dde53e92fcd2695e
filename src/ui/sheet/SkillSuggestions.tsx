import { type ReactNode, useEffect, useState } from 'react';
import { Sheets } from '../../store/table/sheets';
import { folded } from '../../table/log/fold';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';

/** The skills in use at the table and in its template that are not among `held`, for a field's `list`. */
export function SkillSuggestions({ id, held }: { id: string; held: readonly { name: string }[] }): ReactNode {
  const sheets = useStore(Sheets);
  const { template } = useView();
  const [inUse, setInUse] = useState<string[]>([]);
  useEffect(() => {
    // Every sheet is read, so that waits until one of the fields is used.
    function read({ target }: FocusEvent): void {
      if (!(target instanceof Element) || target.getAttribute('list') !== id) return;
      document.removeEventListener('focusin', read);
      void sheets.skillsInUse().then(setInUse);
    }
    document.addEventListener('focusin', read);
    return () => document.removeEventListener('focusin', read);
  }, [id, sheets]);
  const names = new Map(
    [...(template?.skills.map(({ name }) => name) ?? []), ...inUse].map((name) => [folded(name), name]),
  );
  for (const { name } of held) names.delete(folded(name.trim()));
  return (
    <datalist id={id}>
      {[...names.values()].map((name) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
}
