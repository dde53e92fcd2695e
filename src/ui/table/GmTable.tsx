import { type ReactNode, useEffect, useState } from 'react';
import { setDevice } from '../../store/device';
import { openTable } from '../../store/session';
import { useTable } from '../../store/hooks';
import { GM } from '../../table/seat';
import { Notice } from '../controls/Notice';
import { TableScreen } from './TableScreen';

export function GmTable({ id }: { id: string }): ReactNode {
  const [missing, setMissing] = useState(false);
  const view = useTable((table) => table.view);
  useEffect(() => {
    void openTable(id, GM).then((opened) => {
      setMissing(!opened);
      if (!opened) setDevice({ lastPath: null });
    });
  }, [id]);

  if (!missing) return view?.id === id && view.gm ? <TableScreen view={view} /> : <div className="felt flex-1" />;
  return (
    <Notice title="This table cannot be opened">
      <p>A table is kept in the browser where it was made. If you have a backup of it, import that.</p>
      <a className="button primary" href="#/">
        Go to your tables
      </a>
    </Notice>
  );
}
