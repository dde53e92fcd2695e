import { type ReactNode, useState } from 'react';
import { Notices } from '../../store/device/notices';
import type { Recruit } from '../../table/model/fight';
import { byId, withRow } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { partyOf } from '../../table/model/roster';
import { Check } from '../controls/Check';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { onDemand } from '../controls/on-demand';
import { Section } from '../controls/Section';
import { useStore } from '../controls/stores';
import { ForecastPanel, ShortForecast } from '../forecast/parts';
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
  const [changedIds, setChangedIds] = useState<string[]>([]);
  function change(recruit: Recruit): void {
    setChangedIds([recruit.id, ...changedIds.filter((id) => id !== recruit.id)]);
    onChange(withRow(recruits, recruit));
  }
  const heroes = roster.filter(({ id, npc }) => !preparing && !npc && !byId(fight?.fighters ?? [], id));
  const npcs = roster.filter(({ npc }) => npc);

  const encounters = preparing ? [] : (gm?.encounters ?? []);
  const withHeroes = (foes: Recruit[]): Recruit[] => [
    ...recruits.filter(({ id, count }) => count > 0 && byId(heroes, id)),
    ...foes,
  ];
  const chosen = recruits.filter(({ id, count }) => count > 0 && byId(roster, id));
  const foes = chosen.filter(({ id }) => byId(npcs, id));
  // The chart is of the foe that was changed last, or else of the most numerous.
  const charted = changedIds.flatMap((id) => byId(foes, id) ?? [])[0] ?? foes.toSorted((a, b) => b.count - a.count)[0];
  const forecasting = {
    recruits: preparing ? [...partyOf(roster), ...foes] : chosen,
    fromHere: !preparing && fight !== null,
  };
  async function finish(fighting: Recruit[]): Promise<void> {
    if (fighting.length === 0) notices.complain('Choose someone to fight.');
    else if (await onSubmit(fighting)) onClose();
  }
  return (
    <Dialog wide title={title} onClose={onClose}>
      <Form className="grid grid-cols-1 items-start gap-x-5 gap-y-4 md:grid-cols-2" onSubmit={() => finish(chosen)}>
        <div className="space-y-4">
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
                forecastOf={(others) => <ShortForecast {...forecasting} recruits={withHeroes(others)} />}
                onChoose={(foes) => onChange(withHeroes(foes))}
                onSubmit={(foes) => finish(withHeroes(foes))}
              />
            </Section>
          )}
          <Section title="NPCs">
            <NpcCounts forFight npcs={npcs} recruits={recruits} onChange={change} />
            {!preparing && npcs.length > 0 && <SaveEncounter foes={foes} />}
            <div className="min-h-16">
              <NpcLineField onAdded={(id) => change({ id, count: 1, hidden: false })} />
            </div>
          </Section>
          {!preparing && children}
        </div>
        {/* It keeps its room, or the dialog would grow and move the counts from under the pointer. */}
        <div className="md:sticky md:top-0 md:min-h-[36rem]">
          <ForecastPanel {...forecasting} foe={charted} onChange={change} />
        </div>
        <div className="sticky -bottom-5 flex items-center gap-x-3 bg-ground py-2 cramped:flex-wrap md:col-span-2">
          {/* On a phone the forecast lies below the counts, so its short form stays in view. */}
          <span className="flex md:hidden">
            <ShortForecast {...forecasting} />
          </span>
          <Submit>{submit}</Submit>
        </div>
      </Form>
    </Dialog>
  );
}
