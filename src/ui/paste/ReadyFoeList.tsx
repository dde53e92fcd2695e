import { Check, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Downloads } from '../../store/device/downloads';
import { Roster } from '../../store/table/roster';
import { readyFoes } from '../../table/content/ready';
import { matcherFor } from '../../table/log/fold';
import { capitalised, counted } from '../../table/log/phrases';
import { npcNamed } from '../../table/model/roster';
import type { Sheet } from '../../table/sheet';
import type { Pasted } from '../../table/text/read';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';

export interface ReadyFoeProps {
  search: string;
  /** Whether an NPC of the table needs no adding. Unless this is given, none does. */
  isAdded?: (id: string) => boolean;
  onAdded?: (id: string) => void;
}

function useReadyFoes(): Pasted[] | null {
  const downloads = useStore(Downloads);
  const view = useView();
  const [foes, setFoes] = useState<Pasted[] | null>(null);
  useEffect(() => {
    void downloads.need(async () => setFoes(await readyFoes(view)));
  }, [downloads, view]);
  return foes;
}

/** The ready foes that a search finds, each one tap from the table. */
export function ReadyFoeList({ search, isAdded = () => true, onAdded }: ReadyFoeProps): ReactNode {
  const roster = useStore(Roster);
  const view = useView();
  const matches = matcherFor(search);
  const found = useReadyFoes()?.filter(({ sheet, tier }) => matches(`${sheet.name} ${tier ?? ''} ${sheet.concept}`));

  async function add(sheet: Sheet): Promise<void> {
    const id = await roster.addFoe(sheet);
    if (id) onAdded?.(id);
  }
  return (
    <div>
      <p aria-live="polite" className="eyebrow pt-1">
        {found ? counted(found.length, 'ready foe') : 'Fetching the ready foes…'}
      </p>
      <ul aria-label="Ready foes">
        {found?.map(({ sheet, tier }) => {
          const twin = npcNamed(view.roster, sheet.name);
          const added = twin !== undefined && isAdded(twin.id);
          return (
            <li key={sheet.id} className="flex items-center gap-x-3 border-b py-2 cramped:flex-wrap">
              <div className="min-w-0 flex-1 cramped:basis-full">
                <p className="flex flex-wrap items-center gap-x-2">
                  <span className="title text-lg">{sheet.name}</span>{' '}
                  <span className={`tag ${tier === 'boss' ? 'text-accent' : 'text-soft'}`}>
                    {capitalised(tier ?? '')}
                  </span>
                </p>
                <p className="text-sm">{sheet.concept}</p>
                <p className="hint">{sheet.notes}</p>
              </div>
              <Button
                className="button shrink-0"
                icon={added ? Check : Plus}
                label={`${added ? 'Added' : 'Add'} ${sheet.name}`}
                inactive={added}
                once
                onClick={() => add(sheet)}
              />
            </li>
          );
        })}
      </ul>
    </div>
  );
}
