import { Copy, Plus, Smartphone, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { HandOver } from '../../store/play/hand-over';
import { Roster } from '../../store/table/roster';
import { nameOf } from '../../table/model/names';
import type { MemberSummary } from '../../table/model/roster';
import { Button } from '../controls/Button';
import { Check } from '../controls/Check';
import { type Closable, Dialog } from '../controls/Dialog';
import { EraseButton } from '../controls/EraseButton';
import { Section } from '../controls/Section';
import { useStore } from '../controls/stores';
import { type Place, usePlace, useView } from '../table/open-table';
import { useNewCharacter } from './new-character';

function MemberRow({ member, tableId, go }: { member: MemberSummary; tableId: string; go: Place['go'] }): ReactNode {
  const roster = useStore(Roster);
  const handOver = useStore(HandOver);
  const name = nameOf(member);
  return (
    <li
      aria-label={name}
      className="flex flex-wrap items-center gap-x-4 border-b py-1 [contain-intrinsic-size:auto_3.5rem] [content-visibility:auto]"
    >
      <Button
        className="title min-h-11 flex-1 basis-56 truncate text-left text-lg -outline-offset-2 hover:text-accent"
        onClick={() => go({ characterId: member.id })}
      >
        {name}
      </Button>
      <Check checked={member.present} onChange={(on) => roster.mark(member.id, 'present', on)}>
        Present
      </Check>
      <Check checked={member.npc} onChange={(on) => roster.mark(member.id, 'npc', on)}>
        NPC
      </Check>
      {member.npc && (
        <Check checked={member.known} onChange={(on) => roster.mark(member.id, 'known', on)}>
          Known to players
        </Check>
      )}
      <div className="ml-auto flex">
        <Button
          className="button quiet"
          icon={Smartphone}
          label={`Hand the device to ${name}`}
          inactive={member.npc}
          onClick={() => handOver.begin(tableId, member)}
        />
        <Button
          className="button quiet"
          icon={Copy}
          label={`Duplicate ${name}`}
          onClick={() => roster.duplicate(member)}
        />
        <Button className="button quiet" icon={Trash2} label={`Delete ${name}`} onClick={() => roster.remove(member)} />
      </div>
    </li>
  );
}

export function RosterDialog({ onClose }: Closable): ReactNode {
  const roster = useStore(Roster);
  const view = useView();
  const place = usePlace();
  const go: Place['go'] = (to) => {
    onClose();
    place.go(to);
  };
  const addCharacter = useNewCharacter(go);
  return (
    <Dialog title="Roster" wide onClose={onClose}>
      <div className="flex flex-wrap gap-2">
        <Button icon={Plus} onClick={() => addCharacter(false)}>
          New character
        </Button>
        <Button icon={Plus} onClick={() => addCharacter(true)}>
          New NPC
        </Button>
      </div>
      <ul>
        {view.roster.map((member) => (
          <MemberRow key={member.id} member={member} tableId={view.id} go={go} />
        ))}
      </ul>
      {view.gm && view.gm.bin.length > 0 && (
        <Section title="Bin">
          {view.gm.bin.map((member) => (
            <div key={member.id} className="flex items-center gap-2">
              <span className="flex-1 truncate">{nameOf(member)}</span>
              <Button label={`Restore ${nameOf(member)}`} onClick={() => roster.mark(member.id, 'binned', false)}>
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
