import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { exportCharacter, linkTo } from '../../store/transfer';
import { nameOf } from '../../table/fields';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { SharedLink } from '../controls/SharedLink';

export function ExportDialog({ sheet, onClose }: Closable & { sheet: Sheet }): ReactNode {
  const [link, setLink] = useState<string>();
  useEffect(() => void linkTo(sheet).then(setLink), [sheet]);
  return (
    <Dialog title={`Export ${nameOf(sheet)}`} onClose={onClose}>
      <Button className="button primary w-full" icon={Download} onClick={() => exportCharacter(sheet)}>
        Save as a file
      </Button>
      {link && <SharedLink label="Character link" link={link} />}
      <p className="hint">
        The link holds the whole sheet. Open it, or paste it into Import on any copy of Saga Table.
      </p>
    </Dialog>
  );
}
