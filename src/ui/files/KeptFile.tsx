import { FilePlus, FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { AutomaticBackup } from '../../store/backup/automatic';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { Opener } from '../controls/Opener';
import { Section } from '../controls/Section';
import { useSelect, useStore } from '../controls/stores';

/** Says why the automatic backup leaves its file alone. */
export function heldText(fileName: string, held: readonly { name: string }[] | 'unknown'): string {
  return held === 'unknown'
    ? `${fileName} holds data that cannot be restored here, so it is left as it is. Choose another file.`
    : `${fileName} holds play that this device lacks, in ${new Intl.ListFormat('en').format(held.map(nameOf))}. It is left as it is until you restore that.`;
}

export function ChooseFile(): ReactNode {
  const automatic = useStore(AutomaticBackup);
  return (
    <Opener
      opens={(onClose) => (
        <Dialog title="Choose a backup file" onClose={onClose}>
          <div className="space-y-2">
            <Button
              className="button primary w-full"
              icon={FolderOpen}
              once
              onClick={async () => (await automatic.chooseExisting()) && onClose()}
            >
              Use a file I have
            </Button>
            <p className="hint">It is read first. If it holds tables that this device lacks, you can restore them.</p>
          </div>
          <div className="space-y-2">
            <Button
              className="button w-full"
              icon={FilePlus}
              once
              onClick={async () => (await automatic.chooseNew()) && onClose()}
            >
              Start a new file
            </Button>
            <p className="hint">Give it a new name. The browser empties a file that you replace.</p>
          </div>
        </Dialog>
      )}
    >
      Choose a backup file
    </Opener>
  );
}

export function RestoreFromFile(): ReactNode {
  const automatic = useStore(AutomaticBackup);
  return (
    <Button className="button primary" once onClick={() => automatic.restore()}>
      Restore from the file
    </Button>
  );
}

export function KeptFile(): ReactNode {
  const automatic = useStore(AutomaticBackup);
  const { handle, paused, held } = useSelect(AutomaticBackup, (state) => state);
  const standing = paused ? 'is waiting for your leave to be refreshed.' : 'is refreshed whenever play pauses.';
  return (
    <Section title="Automatic">
      <p role="status" className={held ? 'text-bad' : 'hint'}>
        {!handle && 'Choose a file once, and it is refreshed whenever play pauses.'}
        {handle && (held ? heldText(handle.name, held) : `${handle.name} ${standing}`)}
      </p>
      <div className="flex flex-wrap gap-2 *:grow">
        {Array.isArray(held) && <RestoreFromFile />}
        {handle && paused && <Button onClick={() => automatic.resume()}>Resume backups</Button>}
        <ChooseFile />
        {handle && (
          <Button once onClick={() => automatic.forget()}>
            Stop refreshing
          </Button>
        )}
      </div>
    </Section>
  );
}
