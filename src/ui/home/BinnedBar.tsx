import type { ReactNode } from 'react';
import { Address } from '../../store/device/address';
import { Library } from '../../store/library/library';
import { OpenTable } from '../../store/table/open-table';
import { Bar } from '../controls/Bar';
import { Button } from '../controls/Button';
import { useSelect, useStore } from '../controls/stores';

/** Says so while the open table is in the bin, where another tab or an old address may have left it. */
export function BinnedBar(): ReactNode {
  const library = useStore(Library);
  const tableId = useSelect(OpenTable, ({ view }) => (view?.gm?.binned ? view.id : null));
  const shown = useSelect(Address, ({ route }) => route.screen === 'table');
  return (
    shown &&
    tableId !== null && (
      <Bar text="This table is in the bin. Restore it to keep it.">
        <Button className="button primary" onClick={() => library.restore(tableId)}>
          Restore
        </Button>
      </Bar>
    )
  );
}
