import { ClipboardCopy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Notices } from '../../store/device/notices';
import type { Sheet } from '../../table/sheet';
import { characterText } from '../../table/text/write';
import { Button } from '../controls/Button';
import { Labelled } from '../controls/Labelled';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';

/** Copies a sheet as a stat block, and shows it too: a page served over plain HTTP has no clipboard. */
export function SheetText({ sheet }: { sheet: Sheet }): ReactNode {
  const notices = useStore(Notices);
  const view = useView();
  const [shown, setShown] = useState(false);
  async function copy(): Promise<void> {
    setShown(true);
    try {
      await navigator.clipboard.writeText(characterText(view, sheet));
      notices.tell('Text copied.');
    } catch {
      notices.tell('Select the text, then copy it.');
    }
  }
  return (
    <div className="space-y-3">
      <Button className="button w-full" icon={ClipboardCopy} onClick={copy}>
        Copy as text
      </Button>
      {shown && (
        <Labelled label="Stat block">
          {(id) => (
            <textarea
              id={id}
              readOnly
              rows={7}
              className="field"
              value={characterText(view, sheet)}
              onFocus={({ target }) => target.select()}
            />
          )}
        </Labelled>
      )}
    </div>
  );
}
