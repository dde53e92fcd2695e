import type { ReactNode } from 'react';
import { Hosting } from '../../store/link/hosting';
import { nameOf } from '../../table/model/names';
import { Bar } from '../controls/Bar';
import { Button } from '../controls/Button';
import { useSelect, useStore } from '../controls/stores';

export function RequestList(): ReactNode {
  const hosting = useStore(Hosting);
  return useSelect(Hosting, (state) => state.waiting).map((guest) => (
    <Bar key={guest.token} text={`${nameOf(guest)} asks to join${guest.screen ? ' as the shared screen' : ''}.`}>
      <Button className="button primary" onClick={() => hosting.admit(guest)}>
        Admit
      </Button>
      <Button onClick={() => hosting.turnAway(guest.token)}>Decline</Button>
    </Bar>
  ));
}
