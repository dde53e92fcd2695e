import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Clocks as ClockStore } from '../../store/table/clocks';
import { type Clock, isFull } from '../../table/model/clock';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { Opener } from '../controls/Opener';
import { onDemand } from '../controls/on-demand';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';
import { ClockFace } from './ClockFace';

const NewClock = onDemand(async () => (await import('./ClockDialogs')).NewClock, { prefetch: true });
const EditClock = onDemand(async () => (await import('./ClockDialogs')).EditClock, { prefetch: true });

const FACE = 'size-[2.25em]';

function Words({ clock }: { clock: Clock }): ReactNode {
  return (
    <span className="block max-w-[11em] text-left leading-tight">
      <span className="title block truncate text-[0.875em]">{nameOf(clock)}</span>{' '}
      <span
        role="status"
        className={`block text-[0.75em] whitespace-nowrap ${isFull(clock) ? 'font-bold text-bad' : 'text-soft'}`}
      >
        {isFull(clock) ? 'Full' : `${clock.filled} of ${clock.size}`}
        {clock.hidden && ' · hidden'}
      </span>
    </span>
  );
}

function GmClock({ clock }: { clock: Clock }): ReactNode {
  const clocks = useStore(ClockStore);
  return (
    <>
      <Button
        className="grid size-[44px] place-items-center rounded-full hover:bg-ink/8"
        label={`Fill a segment of ${nameOf(clock)}`}
        title="Fill a segment"
        inactive={isFull(clock)}
        onClick={() => clocks.fill(clock.id, 1)}
      >
        <ClockFace clock={clock} className={FACE} />
      </Button>
      <Opener
        className="min-h-[44px] min-w-[44px] rounded-lg px-1 hover:bg-ink/8"
        opens={(onClose) => <EditClock clock={clock} onClose={onClose} />}
      >
        <Words clock={clock} />
      </Opener>
    </>
  );
}

/** The table's clocks in a row, as far as this seat may see them. Sizes follow the text around it. */
export function Clocks({ className }: { className: string }): ReactNode {
  const { clocks, gm } = useView();
  if (!gm && clocks.length === 0) return null;
  return (
    <div role="group" aria-label="Clocks" className={`flex min-w-0 items-center gap-1 print:hidden ${className}`}>
      {clocks.length > 0 && (
        <ul
          tabIndex={gm ? undefined : 0}
          className="relative flex min-w-0 items-center gap-x-2 overflow-x-auto -outline-offset-2"
        >
          {clocks.map((clock) => (
            <li key={clock.id} className={`flex shrink-0 items-center ${gm ? '' : 'gap-1.5 p-1'}`}>
              {gm ? (
                <GmClock clock={clock} />
              ) : (
                <>
                  <ClockFace clock={clock} className={FACE} />
                  <Words clock={clock} />
                </>
              )}
            </li>
          ))}
        </ul>
      )}
      {gm && (
        <Opener
          className="button quiet shrink-0 gap-1 px-2"
          icon={Plus}
          label="Add a clock"
          opens={(onClose) => <NewClock onClose={onClose} />}
        >
          <span className={clocks.length > 0 ? 'max-sm:sr-only' : undefined}>Clock</span>
        </Opener>
      )}
    </div>
  );
}
