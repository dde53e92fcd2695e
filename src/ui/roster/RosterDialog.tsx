import { Copy, Plus, Smartphone, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { tell } from '../../store/notices';
import { freshId, loadSheet, send, tableStore } from '../../store/table';
import { copyName, nameOf } from '../../table/fields';
import type { MemberSummary } from '../../table/table-base';
import { Button } from '../controls/Button';
import { Check } from '../controls/Check';
import { type Closable, Dialog } from '../controls/Dialog';
import { Section } from '../controls/Section';
import { handOver } from '../table/hand-over';
import { type Place, usePlace, useView } from '../table/open-table';
import { addCharacter } from './RosterBar';

const mark = ({ id }: MemberSummary, what: 'npc' | 'present' | 'binned', value: boolean): Promise<boolean> =>
  send({ type: 'mark', characterId: id, mark: what, value });

async function duplicate({ id, npc }: MemberSummary): Promise<void> {
  await loadSheet(id);
  const sheet = tableStore.getState().sheets.get(id);
  if (sheet) await send({ type: 'addCharacter', sheet: { ...sheet, id: freshId(), name: copyName(sheet.name) }, npc });
}

async function remove(member: MemberSummary): Promise<void> {
  if (await mark(member, 'binned', true)) tell(`${nameOf(member)} is in the bin.`, () => mark(member, 'binned', false));
}

function MemberRow({ member, tableId, go }: { member: MemberSummary; tableId: string; go: Place['go'] }): ReactNode {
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
      <Check checked={member.present} onChange={(on) => mark(member, 'present', on)}>
        Present
      </Check>
      <Check checked={member.npc} onChange={(on) => mark(member, 'npc', on)}>
        NPC
      </Check>
      <div className="ml-auto flex">
        <Button
          className="button quiet"
          icon={Smartphone}
          label={`Hand the device to ${name}`}
          inactive={member.npc}
          onClick={() => handOver(tableId, member)}
        />
        <Button className="button quiet" icon={Copy} label={`Duplicate ${name}`} onClick={() => duplicate(member)} />
        <Button className="button quiet" icon={Trash2} label={`Delete ${name}`} onClick={() => remove(member)} />
      </div>
    </li>
  );
}

export function RosterDialog({ onClose }: Closable): ReactNode {
  const view = useView();
  const place = usePlace();
  const go: Place['go'] = (to) => {
    onClose();
    place.go(to);
  };
  return (
    <Dialog title="Roster" wide onClose={onClose}>
      <div className="flex flex-wrap gap-2">
        <Button icon={Plus} onClick={() => addCharacter(view, false, go)}>
          New character
        </Button>
        <Button icon={Plus} onClick={() => addCharacter(view, true, go)}>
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
              <Button label={`Restore ${nameOf(member)}`} onClick={() => mark(member, 'binned', false)}>
                Restore
              </Button>
            </div>
          ))}
        </Section>
      )}
    </Dialog>
  );
}
