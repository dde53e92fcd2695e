import type { ReactNode } from 'react';
import { DirectSeats } from '../../store/link/direct-seats';
import { Hosting } from '../../store/link/hosting';
import { nameOf } from '../../table/model/names';
import { Bar } from '../controls/Bar';
import { Button } from '../controls/Button';
import { useSelect, useStore } from '../controls/stores';

/** A direct link may never mend by itself, so the GM is told whose is down. */
export function DirectCutOff(): ReactNode {
  const seats = useStore(DirectSeats);
  const ids = useSelect(DirectSeats, (state) => state.ids);
  const { seating, connectedTokens } = useSelect(Hosting, (state) => state);
  const away = seating?.guests.filter(({ id, token }) => ids.includes(id) && !connectedTokens.includes(token)) ?? [];
  if (away.length === 0) return null;
  return (
    <Bar
      text={`Cut off: ${away.map(nameOf).join(', ')}. If a direct link does not come back, tap Invite players, then Link directly.`}
    >
      <Button className="button quiet" onClick={() => seats.forget(away)}>
        Dismiss
      </Button>
    </Bar>
  );
}
