import type { ReactNode } from 'react';
import { OpenTable } from '../../store/table/open-table';
import { Session } from '../../store/table/session';
import { HomeLink } from '../controls/HomeLink';
import { Notice } from '../controls/Notice';
import { useSelect } from '../controls/stores';
import { TableScreen } from './games';

export function GmTable({ id }: { id: string }): ReactNode {
  const missing = useSelect(Session, ({ missingId }) => missingId === id);
  const view = useSelect(OpenTable, (table) => table.view);

  if (!missing) return view?.id === id && view.gm ? <TableScreen view={view} /> : <div className="felt flex-1" />;
  return (
    <Notice title="This table cannot be opened">
      <p>A table is kept in the browser where it was made. If you have a backup of it, import that.</p>
      <HomeLink className="button primary" />
    </Notice>
  );
}
