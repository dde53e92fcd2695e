import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Address } from '../../store/device/address';
import { Notices } from '../../store/device/notices';
import { OwnCopies } from '../../store/library/own-copies';
import { Reach } from '../../store/library/reach';
import type { PortableCharacter } from '../../table/characters/portable';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { Opener } from '../controls/Opener';
import { useStore } from '../controls/stores';
import { usePortrait } from '../table/attachments';
import { CharacterExport } from './ExportDialog';

const LABEL = 'Copy to my own table';

/** Copies a guest's character to a table on their own device, and opens it. Where that would not last, a file comes first. */
export function KeepCopy({ character: given }: { character: PortableCharacter }): ReactNode {
  const character = { ...given, portrait: usePortrait(given.sheet.id) };
  const copies = useStore(OwnCopies);
  const address = useStore(Address);
  const notices = useStore(Notices);
  const reach = useStore(Reach);
  const name = nameOf(character.sheet);
  async function keep(): Promise<void> {
    const path = await copies.keep(character);
    if (!path) return;
    address.go(path);
    notices.tell(`This is your own copy of ${name}. Go back to return to the GM’s table.`);
  }
  if (!reach.needsServer())
    return (
      <Button icon={Copy} once onClick={keep}>
        {LABEL}
      </Button>
    );
  const dialog = (onClose: () => void): ReactNode => (
    <Dialog title={`Keep ${name}`} onClose={onClose}>
      <p>
        This page will not open once the GM’s server is gone, and nor will a table kept in it. Save a file or the link,
        and import it on any copy of Saga Table.
      </p>
      <CharacterExport character={character} />
      <Button className="button w-full" icon={Copy} once onClick={keep}>
        Open a copy here for now
      </Button>
    </Dialog>
  );
  return (
    <Opener icon={Copy} opens={dialog}>
      {LABEL}
    </Opener>
  );
}
