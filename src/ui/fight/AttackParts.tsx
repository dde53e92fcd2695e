import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Prospect } from '../../rules/prospect';
import { Drafts, type TrayOf } from '../../store/play/drafts';
import { percent } from '../../table/log/phrases';
import { toggled } from '../../table/model/ids';
import { type Aiming, possibleAllies } from '../../table/plans/aiming';
import { Button, Chip } from '../controls/Button';
import { useStore } from '../controls/stores';
import { usePlace, useView } from '../table/open-table';

// The parts of a tray that an attack has in either game.

/** More targets than this are attacked all the same, but their chances are not listed. */
export const MOST_TARGETS_LISTED = 4;
const MOST_OFFERED = 6;

/** The exact chances against one target: large if it is the only one, and otherwise in a line. */
export function ProspectLine({
  name,
  against,
  prospect,
  alone,
}: {
  name: string;
  against: string;
  /** A chance to drop that is null cannot be known. */
  prospect: (Omit<Prospect, 'drop'> & { drop: number | null; roughly?: boolean }) | null;
  alone: boolean;
}): ReactNode {
  const figures = [
    [prospect && percent(prospect.hit), 'to hit'],
    [prospect?.damage.toFixed(1), 'damage, on average'],
    [prospect && (prospect.drop === null ? '?' : `${prospect.roughly ? '≈' : ''}${percent(prospect.drop)}`), 'to drop'],
  ] as const;
  return (
    <div
      role="group"
      aria-label={`Chances against ${name}`}
      className={alone ? '' : 'flex flex-wrap items-baseline justify-between gap-x-3'}
    >
      <p className={`hint ${alone ? 'text-center text-xs' : 'truncate'}`}>{alone ? against : name}</p>{' '}
      <p className={`flex gap-x-3 ${alone ? 'justify-around text-center' : ''}`}>
        {figures.map(([figure, unit]) => (
          <span key={unit} className="text-xs text-soft [overflow-wrap:normal]">
            <b className={`title text-accent ${alone ? 'block text-2xl cramped:text-base' : 'text-base'}`}>
              {figure ?? '…'}
            </b>{' '}
            {alone ? unit : unit.split(',')[0]}{' '}
          </span>
        ))}
      </p>
    </div>
  );
}

/** The NPCs of the attacker's side who have yet to act in this round, and can attack in the same go. */
export function Allies({ tray, aiming }: { tray: TrayOf; aiming: Aiming }): ReactNode {
  const { targets, allies } = aiming;
  const drafts = useStore(Drafts);
  const { fight } = useView();
  const able = fight && targets.length > 0 ? possibleAllies(fight, aiming) : [];
  if (able.length === 0) return null;
  const chosen = allies.map(({ id }) => id);
  const all = allies.length === able.length;
  const choose = (allyIds: string[]): void => drafts.change(tray, { allyIds });
  return (
    <div role="group" aria-label="Attack together with" className="chip-row scrolling-row">
      <span className="hint">With</span>
      {able.length > 1 && (
        <Chip pressed={all} onClick={() => choose(all ? [] : able.map(({ id }) => id))}>
          All {able.length}
        </Chip>
      )}
      {able.slice(0, MOST_OFFERED).map(({ id, name }) => (
        <Chip key={id} pressed={chosen.includes(id)} onClick={() => choose(toggled(chosen, id))}>
          {name}
        </Chip>
      ))}
    </div>
  );
}

/** On the Fight tab, the way to the sheet. */
export function OtherAction(): ReactNode {
  const { tab, layout, go } = usePlace();
  return (
    layout !== 'wide' &&
    tab === 'fight' && (
      <Button className="chip px-0" icon={Ellipsis} label="Other action" onClick={() => go({ tab: 'sheet' })} />
    )
  );
}
