import type { ReactNode } from 'react';
import { admitGuest, removeGuest, useHosting } from '../../store/hosting';
import { nameOf } from '../../table/fields';
import { Bar } from '../controls/Bar';
import { Button } from '../controls/Button';
import { useLayers } from '../controls/layers';

export function RequestList(): ReactNode {
  return useHosting((hosting) => hosting.waiting).map((guest) => (
    <Bar key={guest.token} text={`${nameOf(guest)} asks to join${guest.screen ? ' as the shared screen' : ''}.`}>
      <Button className="button primary" onClick={() => admitGuest(guest)}>
        Admit
      </Button>
      <Button onClick={() => removeGuest(guest.token)}>Decline</Button>
    </Bar>
  ));
}

/** Who is asking to join. The invite dialog shows the same while it is open. */
export function Requests(): ReactNode {
  const covered = useLayers(({ open }) => open.length > 0);
  return <div className="max-h-[30dvh] shrink-0 overflow-y-auto">{!covered && <RequestList />}</div>;
}
