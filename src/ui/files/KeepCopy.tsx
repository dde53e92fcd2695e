import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Address } from '../../store/device/address';
import { Notices } from '../../store/device/notices';
import { tablePath } from '../../store/device/route';
import { Exports } from '../../store/library/exports';
import { nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';

/** Copies a guest's character to a table on their own device, and opens it. */
export function KeepCopy({ sheet }: { sheet: Sheet }): ReactNode {
  const exports = useStore(Exports);
  const address = useStore(Address);
  const notices = useStore(Notices);
  async function keep(): Promise<void> {
    const id = await exports.copyToOwnTable(sheet);
    if (!id) return;
    address.go(tablePath(id));
    notices.tell(`This is your own copy of ${nameOf(sheet)}. Go back to return to the GM’s table.`);
  }
  return (
    <Button icon={Copy} onClick={keep}>
      Copy to my own table
    </Button>
  );
}
