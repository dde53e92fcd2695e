import { EyeOff } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { matcherFor } from '../../table/log/fold';
import type { Recruit } from '../../table/model/fight';
import { byId } from '../../table/model/ids';
import { LIMITS } from '../../table/model/limits';
import { nameOf } from '../../table/model/names';
import type { MemberSummary } from '../../table/model/roster';
import { Button } from '../controls/Button';
import { useFirstRows } from '../controls/first-screen';
import { NumberField } from '../controls/NumberField';
import { Input } from '../controls/TextField';
import { ReadyFoes } from '../paste/ReadyFoes';
import { Portrait } from '../table/Portrait';

/** A longer list of NPCs gets a search. */
const MOST_LISTED = 8;
/** Any more are left to the search, so that the dialog opens at once. */
const MOST_DRAWN = 30;

export function recruitIn(recruits: readonly Recruit[], id: string): Recruit {
  return byId(recruits, id) ?? { id, count: 0, hidden: false };
}

function NpcLine({
  member,
  recruit,
  forFight,
  onChange,
}: Pick<Props, 'forFight'> & {
  member: MemberSummary;
  recruit: Recruit;
  onChange: (recruit: Recruit) => void;
}): ReactNode {
  const name = nameOf(member);
  return (
    <li className="flex flex-wrap items-center justify-end gap-2">
      <Portrait characterId={member.id} name={name} foe className={recruit.count > 0 ? '' : 'opacity-50'} />
      <span className="title line-clamp-2 min-w-16 flex-1">{name}</span>
      {forFight && recruit.count > 0 && (
        <Button
          className="button quiet"
          icon={EyeOff}
          label={`Hide ${name} from players`}
          pressed={recruit.hidden}
          onClick={() => onChange({ ...recruit, hidden: !recruit.hidden })}
        />
      )}
      <NumberField
        bare
        className="w-32 shrink-0"
        label={name}
        value={recruit.count}
        min={0}
        max={LIMITS.fighters}
        onChange={(count) => onChange({ ...recruit, count })}
      />
    </li>
  );
}

interface Props {
  npcs: MemberSummary[];
  recruits: Recruit[];
  /** NPCs can be hidden, and the search also finds ready foes. */
  forFight?: boolean;
  onChange: (recruit: Recruit) => void;
}

/** Enter in the search must not submit the form around it. */
function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter') event.preventDefault();
}

/** Asks how many copies of each NPC. */
export function NpcCounts({ npcs, recruits, forFight, onChange }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const matches = matcherFor(search);
  const found = npcs.filter(({ name, group }) => matches(`${name} ${group}`));
  const drawn = new Set(found.slice(0, MOST_DRAWN));
  const listed = useFirstRows(
    npcs.filter((member) => drawn.has(member) || recruitIn(recruits, member.id).count > 0),
    MOST_LISTED,
  );
  return (
    <>
      {(forFight || npcs.length > MOST_LISTED) && (
        <Input
          bare
          label="Find an NPC"
          placeholder={forFight ? 'Find an NPC or a ready foe' : 'Find an NPC'}
          value={search}
          extra={{ type: 'search', onKeyDown: ignoreEnter }}
          onChange={setSearch}
        />
      )}
      <ul className="space-y-1.5">
        {listed.map((member) => (
          <NpcLine key={member.id} {...{ member, forFight, onChange }} recruit={recruitIn(recruits, member.id)} />
        ))}
      </ul>
      {found.length > MOST_DRAWN && <p className="hint">Search by name or group for the rest of the {found.length}.</p>}
      {forFight && (
        <ReadyFoes
          search={search}
          isAdded={(id) => recruitIn(recruits, id).count > 0}
          onAdded={(id) => onChange({ id, count: 1, hidden: false })}
        />
      )}
    </>
  );
}
