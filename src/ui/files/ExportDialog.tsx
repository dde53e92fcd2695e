import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Exports } from '../../store/library/exports';
import { nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { SharedLink } from '../controls/SharedLink';
import { useStore } from '../controls/stores';

export function ExportDialog({ sheet, onClose }: Closable & { sheet: Sheet }): ReactNode {
  const exports = useStore(Exports);
  const [link, setLink] = useState<string>();
  useEffect(() => void exports.linkTo(sheet).then(setLink), [sheet, exports]);
  return (
    <Dialog title={`Export ${nameOf(sheet)}`} onClose={onClose}>
      <Button className="button primary w-full" icon={Download} onClick={() => exports.saveCharacter(sheet)}>
        Save as a file
      </Button>
      {link && <SharedLink label="Character link" link={link} />}
      <p className="hint">
        The link holds the whole sheet. Open it, or paste it into Import on any copy of Saga Table.
      </p>
    </Dialog>
  );
}
