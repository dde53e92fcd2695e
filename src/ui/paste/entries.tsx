import { ClipboardPaste } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Sheet } from '../../table/sheet';
import { deferred, useDeferred } from '../controls/deferred';
import { Opener } from '../controls/Opener';

const PARTS = deferred(() => import('./parts'));

export function PasteButton(): ReactNode {
  const parts = useDeferred(PARTS);
  return (
    <Opener icon={ClipboardPaste} opens={(onClose) => parts && <parts.PasteDialog onClose={onClose} />}>
      Paste characters
    </Opener>
  );
}

export function QuickNpc({ onAdded }: { onAdded?: (id: string) => void }): ReactNode {
  const parts = useDeferred(PARTS);
  return <div className="min-h-16">{parts && <parts.NpcLineField onAdded={onAdded} />}</div>;
}

export function CopyAsText({ sheet }: { sheet: Sheet }): ReactNode {
  const parts = useDeferred(PARTS);
  return <div className="min-h-11">{parts && <parts.SheetText sheet={sheet} />}</div>;
}
