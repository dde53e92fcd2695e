import { ClipboardPaste, LayoutTemplate, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { Roster } from '../../store/table/roster';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { EraseButton } from '../controls/EraseButton';
import { Opener } from '../controls/Opener';
import { Section } from '../controls/Section';
import { useStore } from '../controls/stores';
import { MakeButton } from '../maker/MakeButton';
import { NpcLineField } from '../paste/NpcLineField';
import { PasteDialog } from '../paste/PasteDialog';
import { type Place, usePlace, useView } from '../table/open-table';
import { EncountersDialog } from './EncountersDialog';
import { MemberList } from './MemberList';
import { NewNpc } from './NewNpc';
import { TemplateDialog } from './TemplateDialog';

export function RosterDialog({ onClose }: Closable): ReactNode {
  const roster = useStore(Roster);
  const view = useView();
  const place = usePlace();
  const go: Place['go'] = (to) => {
    onClose();
    place.go(to);
  };
  return (
    <Dialog title="Roster" wide onClose={onClose}>
      <div className="flex flex-wrap gap-2">
        <MakeButton go={go}>Make a character</MakeButton>
        <NewNpc go={go} />
        <Opener icon={ClipboardPaste} opens={(close) => <PasteDialog onClose={close} />}>
          Paste characters
        </Opener>
        <Opener icon={Swords} opens={(close) => <EncountersDialog onClose={close} />}>
          Encounters
        </Opener>
        <Opener icon={LayoutTemplate} opens={(close) => <TemplateDialog onClose={close} />}>
          Template
        </Opener>
      </div>
      <NpcLineField />
      <MemberList go={go} />
      {view.gm && view.gm.bin.length > 0 && (
        <Section title="Bin">
          {view.gm.bin.map((member) => (
            <div key={member.id} className="flex items-center gap-2">
              <span className="flex-1 truncate">{nameOf(member)}</span>
              <Button label={`Restore ${nameOf(member)}`} once onClick={() => roster.mark(member.id, 'binned', false)}>
                Restore
              </Button>
              <EraseButton name={nameOf(member)} erase={() => roster.erase(member.id)}>
                <p>Their sheet leaves this table. What they did stays in the log. This cannot be undone.</p>
              </EraseButton>
            </div>
          ))}
        </Section>
      )}
    </Dialog>
  );
}
