import { ListChecks } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { matcherFor } from '../../table/log/fold';
import { counted } from '../../table/log/phrases';
import { toggled } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Button, Chip } from '../controls/Button';
import { Check } from '../controls/Check';
import { useFirstRows } from '../controls/first-screen';
import { Input } from '../controls/TextField';
import { ReadyFoes } from '../paste/ReadyFoes';
import { type Place, useView } from '../table/open-table';
import { groupsOf, headingOf, underHeadings } from './headings';
import { MemberRow } from './MemberRow';
import { SelectionBar } from './SelectionBar';

/** The rest wait behind Show more. */
const PAGE = 25;

/** The roster, to search, to narrow to a group, and to select from. */
export function MemberList({ go }: { go: Place['go'] }): ReactNode {
  const { roster } = useView();
  const [search, setSearch] = useState('');
  const [only, setOnly] = useState<string | null>(null);
  const [room, setRoom] = useState(PAGE);
  const [selected, setSelected] = useState<string[] | null>(null);
  const sections = underHeadings(roster);
  const narrowed = sections.find(({ heading }) => heading === only);
  const matches = matcherFor(search);
  const found = (narrowed ? [narrowed] : sections)
    .flatMap(({ members }) => members)
    .filter(({ name, group }) => matches(`${name} ${group}`));
  // Ticking NPC moves a row to another heading. Within one list it keeps the focus.
  const rows = useFirstRows(found.slice(0, room), 5).flatMap((member, index) => {
    const heading = headingOf(member);
    const before = found[index - 1];
    return [
      (!before || headingOf(before) !== heading) && (
        <li key={`heading ${heading}`} className="pt-4 first:pt-2">
          <h3 className="eyebrow truncate">{heading}</h3>
        </li>
      ),
      selected ? (
        <li key={member.id} className="border-b">
          <Check checked={selected.includes(member.id)} onChange={() => setSelected(toggled(selected, member.id))}>
            <span className="title text-lg">{nameOf(member)}</span>
          </Check>
        </li>
      ) : (
        <MemberRow key={member.id} member={member} go={go} />
      ),
    ];
  });

  return (
    <div className="space-y-3">
      <div className="flex gap-2">
        <Input
          bare
          className="flex-1"
          label="Search the roster"
          placeholder="Name, group or foe"
          value={search}
          extra={{ type: 'search' }}
          onChange={(typed) => {
            setSearch(typed);
            setRoom(PAGE);
          }}
        />
        <Button icon={ListChecks} pressed={selected !== null} onClick={() => setSelected(selected ? null : [])}>
          Select
        </Button>
      </div>
      {(roster.length > PAGE || groupsOf(roster).length > 0) && (
        <div role="group" aria-label="Groups" className="chip-row -mx-5 px-5 py-1">
          {sections.map(({ heading, members }) => (
            <Chip key={heading} pressed={heading === only} onClick={() => setOnly(heading === only ? null : heading)}>
              <span className="max-w-48 truncate">{heading}</span> <span className="font-normal">{members.length}</span>
            </Chip>
          ))}
        </div>
      )}
      <p role="status" className="hint empty:hidden">
        {search.trim() && `${counted(found.length, 'character')} found`}
      </p>
      <ul aria-label="Roster">{rows}</ul>
      {found.length > room && (
        <Button className="button w-full" onClick={() => setRoom(room * 3)}>
          Show more ({found.length - room} left)
        </Button>
      )}
      {!selected && <ReadyFoes search={search} />}
      {selected && (
        <SelectionBar members={roster.filter(({ id }) => selected.includes(id))} found={found} onChange={setSelected} />
      )}
    </div>
  );
}
