import { type ReactNode, useRef, useState } from 'react';
import { Address } from '../../store/device/address';
import { Library } from '../../store/library/library';
import { OpenTable } from '../../store/table/open-table';
import type { View } from '../../table/view';
import { optionsOf, Select } from '../controls/Select';
import { useSelect, useStore } from '../controls/stores';

/** The table that an import goes into, or null for a new one, and the field that chooses it. */
export function useDestination(): [View | null, ReactNode] {
  const library = useStore(Library);
  const tables = useSelect(Library, (library) => library.tables)?.filter(({ binned }) => !binned) ?? [];
  const atTable = useSelect(Address, ({ route }) => route.screen === 'table');
  const open = useStore(OpenTable);
  const [view, setView] = useState(atTable ? open.state.getState().view : null);
  const chosen = useRef(view?.id ?? null);
  async function choose(id: string | null): Promise<void> {
    chosen.current = id;
    const read = id ? await library.viewOf(id) : null;
    // A table that was slow to read must not replace a later choice.
    if (chosen.current === id) setView(read ?? null);
  }
  const field = (
    <Select
      label="Into"
      value={view?.id ?? null}
      options={[[null, 'A new table'], ...optionsOf(tables)]}
      onChange={choose}
    />
  );
  return [view, field];
}
