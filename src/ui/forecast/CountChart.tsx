import type { ReactNode } from 'react';
import { sum } from '../../rules/chance';
import { shownName } from '../../table/log/phrases';
import type { Recruit } from '../../table/model/fight';
import { byId, withRow } from '../../table/model/ids';
import { clamp, LIMITS } from '../../table/model/limits';
import { Button } from '../controls/Button';
import { useView } from '../table/open-table';
import { likelihood } from './figures';
import { type Forecasting, useForecast } from './use-forecast';

const BARS = 6;
/** For the counts that are not chosen, which need only show the trend. */
const FEWER_FIGHTS = 2000;

interface Props extends Forecasting {
  foe: Recruit;
  onChange: (foe: Recruit) => void;
}

function Bar({ recruits, fromHere, foe, count, name, onChange }: Props & { count: number; name: string }): ReactNode {
  const chosen = count === foe.count;
  const { forecast, stale } = useForecast(
    { recruits: withRow(recruits, { ...foe, count }), fromHere },
    chosen ? undefined : FEWER_FIGHTS,
  );
  const figure = forecast ? likelihood(forecast.win) : '';
  return (
    <Button
      className="group flex h-28 min-w-0 flex-col items-center justify-end gap-0.5 rounded-lg px-0.5 -outline-offset-2"
      label={`${count} ${name}${figure && `: heroes win ${figure}`}`}
      pressed={chosen}
      onClick={() => onChange({ ...foe, count })}
    >
      <span className="text-xs whitespace-nowrap text-soft">{figure}</span>
      <span
        className={`min-h-0.5 w-full rounded-t-md ${chosen ? 'bg-brass' : 'bg-good/45 group-hover:bg-good/70'} ${stale ? 'opacity-60' : ''}`}
        style={{ height: `${(forecast?.win ?? 0) * 60}%` }}
      />
      <b className={`text-sm ${chosen ? 'text-accent underline' : ''}`}>{count}</b>
    </Button>
  );
}

/** The chance that the heroes win, by the number of one kind of foe. */
export function CountChart(props: Props): ReactNode {
  const { roster, fight } = useView();
  const { recruits, fromHere, foe } = props;
  const others = sum(recruits.map(({ count }) => count)) - foe.count + ((fromHere && fight?.fighters.length) || 0);
  const most = Math.max(foe.count, LIMITS.fighters - others);
  const from = clamp(foe.count - BARS / 2, 1, Math.max(1, most - BARS + 1));
  const counts = Array.from({ length: Math.min(BARS, most) }, (_, index) => from + index);
  const name = shownName(byId(roster, foe.id) ?? { name: '' });
  return (
    <div role="group" aria-label={`Heroes win, by the number of ${name}`}>
      <p className="hint">By the number of {name}. Tap one to use it.</p>
      <div className="-mx-2 grid grid-cols-[repeat(auto-fit,minmax(max(44px,2.4rem),1fr))]">
        {counts.map((count) => (
          <Bar key={`${foe.id} ${count}`} {...props} {...{ count, name }} />
        ))}
      </div>
    </div>
  );
}
