import type { ReactNode } from 'react';
import { Notices } from '../../store/device/notices';
import type { Recruit } from '../../table/model/fight';
import { byId, withRow } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Check } from '../controls/Check';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { onDemand } from '../controls/on-demand';
import { Section } from '../controls/Section';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';
import { EncounterChoices, SaveEncounter } from './EncounterParts';
import { NpcCounts, recruitIn } from './NpcCounts';

const NpcLineField = onDemand(async () => (await import('../paste/NpcLineField')).NpcLineField, { prefetch: true });

interface Props extends Closable {
  title: string;
  submit: string;
  recruits: Recruit[];
  /** For an encounter: it asks only for NPCs, and `children` come first. */
  preparing?: boolean;
  onChange: (recruits: Recruit[]) => void;
  onSubmit: (recruits: Recruit[]) => Promise<boolean>;
  children?: ReactNode;
}

/** Asks who is to fight: player characters by a tick, and NPCs by a count. */
export function RecruitDialog({
  title,
  submit,
  recruits,
  preparing,
  onChange,
  onSubmit,
  onClose,
  children,
}: Props): ReactNode {
  const notices = useStore(Notices);
  const { roster, fight, gm } = useView();

  const recruitOf = (id: string): Recruit => recruitIn(recruits, id);
  const change = (recruit: Recruit): void => onChange(withRow(recruits, recruit));
  const heroes = roster.filter(({ id, npc }) => !preparing && !npc && !byId(fight?.fighters ?? [], id));
  const npcs = roster.filter(({ npc }) => npc);

  const encounters = preparing ? [] : (gm?.encounters ?? []);
  const withHeroes = (foes: Recruit[]): Recruit[] => [
    ...recruits.filter(({ id, count }) => count > 0 && byId(heroes, id)),
    ...foes,
  ];
  const chosen = recruits.filter(({ id, count }) => count > 0 && byId(roster, id));
  async function finish(fighting: Recruit[]): Promise<void> {
    if (fighting.length === 0) notices.complain('Choose someone to fight.');
    else if (await onSubmit(fighting)) onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={() => finish(chosen)}>
        {preparing && children}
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
        {encounters.length > 0 && (
          <Section title="Encounters">
            <EncounterChoices
              encounters={encounters}
              chosen={chosen}
              submit={submit}
              onChoose={(foes) => onChange(withHeroes(foes))}
              onSubmit={(foes) => finish(withHeroes(foes))}
            />
          </Section>
        )}
        <Section title="NPCs">
          <NpcCounts hideable npcs={npcs} recruits={recruits} onChange={change} />
          {!preparing && npcs.length > 0 && <SaveEncounter foes={chosen.filter(({ id }) => byId(npcs, id))} />}
          {npcs.length === 0 && <p className="hint">The Roster has no NPCs yet.</p>}
          <div className="min-h-16">
            <NpcLineField onAdded={(id) => change({ id, count: 1, hidden: false })} />
          </div>
        </Section>
        {!preparing && children}
        <div className="sticky -bottom-5 bg-ground py-2">
          <Submit>{submit}</Submit>
        </div>
      </Form>
    </Dialog>
  );
}
