import type { ReactNode } from 'react';
import { Notices } from '../../store/device/notices';
import type { Recruit } from '../../table/model/fight';
import { byId, withRow } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Chip } from '../controls/Button';
import { Check } from '../controls/Check';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { Section } from '../controls/Section';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';
import { NpcCounts, recruitIn } from './NpcCounts';

interface Props extends Closable {
  title: string;
  submit: string;
  recruits: Recruit[];
  onChange: (recruits: Recruit[]) => void;
  onSubmit: (recruits: Recruit[]) => Promise<boolean>;
  children?: ReactNode;
}

/** Asks who is to fight: player characters by a tick, and NPCs by a count. */
export function RecruitDialog({ title, submit, recruits, onChange, onSubmit, onClose, children }: Props): ReactNode {
  const notices = useStore(Notices);
  const { roster, fight, gm } = useView();

  const recruitOf = (id: string): Recruit => recruitIn(recruits, id);
  const change = (recruit: Recruit): void => onChange(withRow(recruits, recruit));
  const heroes = roster.filter(({ id, npc }) => !npc && !byId(fight?.fighters ?? [], id));
  const npcs = roster.filter(({ npc }) => npc);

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
                onClick={() => onChange([...recruits.filter((each) => byId(heroes, each.id)), ...foes])}
              >
                <span className="truncate">{nameOf(encounter)}</span>
              </Chip>
            ))}
          </div>
          <NpcCounts hideable npcs={npcs} recruits={recruits} onChange={change} />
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
