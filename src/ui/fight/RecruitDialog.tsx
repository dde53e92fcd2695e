import { EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Notices } from '../../store/device/notices';
import { folded } from '../../table/log/fold';
import type { Recruit } from '../../table/model/fight';
import { byId, withRow } from '../../table/model/ids';
import { LIMITS } from '../../table/model/limits';
import { nameOf } from '../../table/model/names';
import type { MemberSummary } from '../../table/model/roster';
import { Button, Chip } from '../controls/Button';
import { Check } from '../controls/Check';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { NumberField } from '../controls/NumberField';
import { Section } from '../controls/Section';
import { useStore } from '../controls/stores';
import { Input } from '../controls/TextField';
import { Monogram } from '../pieces/Monogram';
import { useView } from '../table/open-table';

/** A longer list of NPCs gets a search. */
const MOST_LISTED = 8;

interface Props extends Closable {
  title: string;
  submit: string;
  initial: Recruit[];
  onSubmit: (recruits: Recruit[]) => Promise<boolean>;
  children?: ReactNode;
}

function NpcLine({
  member,
  recruit,
  onChange,
}: {
  member: MemberSummary;
  recruit: Recruit;
  onChange: (recruit: Recruit) => void;
}): ReactNode {
  const name = nameOf(member);
  return (
    <li className="flex items-center gap-2">
      <Portrait characterId={member.id} name={name} foe className={recruit.count > 0 ? '' : 'opacity-50'} />
      <span className="title line-clamp-2 min-w-0 flex-1">{name}</span>
      {recruit.count > 0 && (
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

/** Asks who is to fight: player characters by a tick, and NPCs by a count. */
export function RecruitDialog({ title, submit, initial, onSubmit, onClose, children }: Props): ReactNode {
  const notices = useStore(Notices);
  const { roster, fight, gm } = useView();
  const [recruits, setRecruits] = useState(initial);
  const [search, setSearch] = useState('');
  const recruitOf = (id: string): Recruit => byId(recruits, id) ?? { id, count: 0, hidden: false };
  const change = (recruit: Recruit): void => setRecruits((rows) => withRow(rows, recruit));
  const heroes = roster.filter(({ id, npc }) => !npc && !byId(fight?.fighters ?? [], id));
  const npcs = roster.filter(({ npc }) => npc);
  const listed = npcs.filter(({ id, name }) => recruitOf(id).count > 0 || folded(name).includes(folded(search.trim())));
  const chosen = recruits.filter(({ id, count }) => count > 0 && byId(roster, id));
  async function finish(): Promise<void> {
    if (chosen.length === 0) notices.complain('Choose someone to fight.');
    else if (await onSubmit(chosen)) onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={finish}>
        {heroes.length > 0 && (
          <Section title="Player characters">
            <div className="grid gap-x-3 sm:grid-cols-2">
              {heroes.map((hero) => (
                <Check
                  key={hero.id}
                  checked={recruitOf(hero.id).count > 0}
                  onChange={(on) => change({ ...recruitOf(hero.id), count: Number(on) })}
                >
                  {nameOf(hero)}
                </Check>
              ))}
            </div>
          </Section>
        )}
        <Section title="NPCs">
          <div className="flex flex-wrap gap-1.5 empty:hidden">
            {gm?.encounters.map(({ id, foes, ...encounter }) => (
              <Chip
                key={id}
                pressed={foes.length > 0 && foes.every((foe) => recruitOf(foe.id).count === foe.count)}
                onClick={() => setRecruits([...recruits.filter((each) => byId(heroes, each.id)), ...foes])}
              >
                <span className="truncate">{nameOf(encounter)}</span>
              </Chip>
            ))}
          </div>
          {npcs.length > MOST_LISTED && (
            <Input bare label="Find an NPC" placeholder="Find an NPC" value={search} onChange={setSearch} />
          )}
          <ul className="space-y-1.5">
            {listed.map((member) => (
              <NpcLine key={member.id} member={member} recruit={recruitOf(member.id)} onChange={change} />
            ))}
          </ul>
          {npcs.length === 0 && <p className="hint">The Roster has no NPCs yet.</p>}
        </Section>
        {children}
        <div className="sticky -bottom-5 bg-ground py-2">
          <Submit>{submit}</Submit>
        </div>
      </Form>
    </Dialog>
  );
}
