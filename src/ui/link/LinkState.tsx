import type { ReactNode } from 'react';
import { SCREEN_NAME } from '../../store/library/joined';
import { Hosting } from '../../store/link/hosting';
import { Joining } from '../../store/link/joining';
import { counted } from '../../table/log/phrases';
import { useSelect } from '../controls/stores';

function Mark({ linked, children }: { linked: boolean; children: string }): ReactNode {
  return (
    <span className="inline-flex shrink-0 items-center gap-1.5 text-xs whitespace-nowrap sm:text-sm">
      <span className={`size-2 rounded-full border ${linked ? 'border-good bg-good' : 'border-soft'}`} />
      {children}
    </span>
  );
}

/** How many devices are at the table that this one shares. */
export function HostLinkState(): ReactNode {
  const { seating, connectedTokens, elsewhere } = useSelect(Hosting, (state) => state);
  if (elsewhere) return null;
  const linked = seating?.guests.filter(({ token, left }) => !left && connectedTokens.includes(token)) ?? [];
  const players = linked.filter(({ screen }) => !screen).length;
  const who = players > 0 ? counted(players, 'player') : linked.length > 0 ? SCREEN_NAME : 'Nobody';
  return <Mark linked={linked.length > 0}>{`${who} linked`}</Mark>;
}

export function GuestLinkState(): ReactNode {
  const online = useSelect(Joining, ({ guest }) => guest?.online === true);
  return <Mark linked={online}>{online ? 'Linked to the GM' : 'Not linked'}</Mark>;
}
