import { TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Recruit } from '../../table/model/fight';
import { partyOf } from '../../table/model/roster';
import { Dialog } from '../controls/Dialog';
import { Opener } from '../controls/Opener';
import { onDemand } from '../controls/on-demand';
import { useView } from '../table/open-table';

export const ForecastPanel = onDemand(async () => (await import('./ForecastPanel')).ForecastPanel, { prefetch: true });
export const ShortForecast = onDemand(async () => (await import('./ShortForecast')).ShortForecast, { prefetch: true });

/** The short form, for the present party against these foes. */
export function EncounterForecast({ foes }: { foes: readonly Recruit[] }): ReactNode {
  return <ShortForecast recruits={[...partyOf(useView().roster), ...foes]} />;
}

/** The GM's view of the chance from here, which opens the whole forecast. */
export function FightForecast({ className }: { className: string }): ReactNode {
  return (
    <Opener
      className={className}
      icon={TrendingUp}
      opens={(onClose) => (
        <Dialog title="From here" onClose={onClose}>
          <ForecastPanel fromHere recruits={[]} />
        </Dialog>
      )}
    >
      <span className="sr-only">Forecast </span>
      <ShortForecast fromHere recruits={[]} />
    </Opener>
  );
}
