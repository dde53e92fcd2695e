import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Exports } from '../../store/library/exports';
import { isLoopback, Reach } from '../../store/library/reach';
import { TakeHome } from '../../store/library/take-home';
import type { PortableCharacter } from '../../table/characters/portable';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { SharedLink } from '../controls/SharedLink';
import { useStore } from '../controls/stores';
import { SheetText } from '../paste/SheetText';
import { AddressChoice } from './AddressChoice';

function CharacterLink({ character, origins }: { character: PortableCharacter; origins: string[] }): ReactNode {
  const exports = useStore(Exports);
  const reach = useStore(Reach);
  const [origin = '', setOrigin] = useState(origins[0]);
  const [link, setLink] = useState<string>();
  useEffect(() => {
    let wanted = true;
    void exports.linkTo(character, origin).then((made) => wanted && setLink(made));
    return () => void (wanted = false);
  }, [character, origin, exports]);
  return (
    <>
      {link && <SharedLink label="Character link" link={link} />}
      <AddressChoice origins={origins} value={origin} onChange={setOrigin} />
      <p className="hint">
        The link holds the whole sheet{character.portrait && ', but not the portrait'}.{' '}
        {isLoopback(origin) && 'It opens on this device alone. '}
        {reach.needsServer(origin) && 'It opens on this network, while the server runs. '}
        Anyone can paste it into Import on any copy of Saga Table, at any time.
      </p>
    </>
  );
}

/** The two forms of a character that need no table: a file and a link. */
export function CharacterExport({ character }: { character: PortableCharacter }): ReactNode {
  const takeHome = useStore(TakeHome);
  const reach = useStore(Reach);
  const [origins, setOrigins] = useState<string[]>();
  useEffect(() => void reach.origins().then(setOrigins), [reach]);
  return (
    <>
      <Button className="button primary w-full" icon={Download} once onClick={() => takeHome.save(character)}>
        Save as a file
      </Button>
      <p className="hint">The file shows the sheet in any browser, offline, and Import reads it back.</p>
      {origins && <CharacterLink character={character} origins={origins} />}
    </>
  );
}

export function ExportDialog({
  character,
  onClose,
  children,
}: Closable & { character: PortableCharacter; children?: ReactNode }): ReactNode {
  return (
    <Dialog title={`Export ${nameOf(character.sheet)}`} onClose={onClose}>
      <SheetText sheet={character.sheet} />
      <CharacterExport character={character} />
      {children}
    </Dialog>
  );
}
