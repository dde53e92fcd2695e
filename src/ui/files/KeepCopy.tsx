import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { tablePath } from '../../store/address';
import { tell } from '../../store/notices';
import { storeAlone } from '../../store/transfer';
import { nameOf } from '../../table/fields';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { goTo } from '../routes';

/** Copies a guest's character to a table on their own device, and opens it. */
export function KeepCopy({ sheet }: { sheet: Sheet }): ReactNode {
  async function keep(): Promise<void> {
    const id = await storeAlone(sheet);
    if (!id) return;
    goTo(tablePath(id));
    tell(`This is your own copy of ${nameOf(sheet)}. Go back to return to the GM’s table.`);
  }
  return (
    <Button icon={Copy} onClick={keep}>
      Copy to my own table
    </Button>
  );
}
