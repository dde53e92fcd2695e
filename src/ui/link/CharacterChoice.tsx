import { Plus, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { Address } from '../../store/device/address';
import { Joining } from '../../store/link/joining';
import { Roster } from '../../store/table/roster';
import { nameOf } from '../../table/model/names';
import type { View } from '../../table/view';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { HomeLink } from '../controls/HomeLink';
import { Notice } from '../controls/Notice';
import { Opener } from '../controls/Opener';
import { useStore } from '../controls/stores';
import { FileSource } from '../files/FileSource';
import { KeepCopy } from '../files/KeepCopy';
import { SheetPreview } from '../files/SheetPreview';
import { Maker } from '../maker/Maker';

function BringDialog({ view, onClose }: Closable & { view: View }): ReactNode {
  const roster = useStore(Roster);
  return (
    <Dialog title="Bring a character" onClose={onClose}>
      <FileSource>
        {(file) =>
          file.kind === 'character' ? (
            <SheetPreview
              sheet={file.sheet}
              view={view}
              action="Bring to the table"
              onAccept={(sheet) => roster.add(sheet, false, file)}
            />
          ) : (
            <p role="alert">
              {file.kind === 'backup' ? 'That is a backup of whole tables.' : 'That is an adventure.'} Use Export
              character to get a file or link for just one character.
            </p>
          )
        }
      </FileSource>
    </Dialog>
  );
}

export function CharacterChoice({ view, free }: { view: View; free: string[] }): ReactNode {
  const joining = useStore(Joining);
  const address = useStore(Address);

  const former = joining.ownCharacter();
  return (
    <Notice title="Who will you play?">
      <p className="text-soft">You have a seat at {nameOf(view)}.</p>
      <div className="grid grid-cols-1 gap-2">
        {view.roster
          .filter(({ id }) => free.includes(id))
          .map((member) => (
            <Button key={member.id} className="button primary main" once onClick={() => joining.claim(member.id)}>
              <span className="truncate">{nameOf(member)}</span>
            </Button>
          ))}
        <Opener
          className={free.length > 0 ? 'button' : 'button primary main'}
          icon={Plus}
          opens={(onClose) => <Maker view={view} onMade={({ tab }) => address.goTo(tab, null)} onClose={onClose} />}
        >
          Make a character
        </Opener>
        <Opener icon={Upload} opens={(onClose) => <BringDialog view={view} onClose={onClose} />}>
          Bring a character
        </Opener>
      </div>
      {former && (
        <div className="space-y-2">
          <p className="hint">You last played {nameOf(former.sheet)}.</p>
          <KeepCopy character={former} />
        </div>
      )}
      <HomeLink />
    </Notice>
  );
}
