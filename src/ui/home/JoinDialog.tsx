import type { ReactNode } from 'react';
import { Address } from '../../store/device/address';
import { CUT_SHORT, JoinedTables } from '../../store/library/joined';
import { type Closable, Dialog } from '../controls/Dialog';
import { Scanner } from '../controls/Scanner';
import { useSelect, useStore } from '../controls/stores';

/** An installed app gets no links from the camera or from messages on an iPhone, so it takes them here. */
export function JoinDialog({ onClose }: Closable): ReactNode {
  const joined = useStore(JoinedTables);
  const cutShort = useSelect(Address, ({ path }) => path !== '/join');
  return (
    <Dialog title="Join a table" onClose={onClose}>
      {cutShort ? <p role="alert">{CUT_SHORT}</p> : <p>The GM finds the code and the link under Invite players.</p>}
      <Scanner label="Invite link" action="Open" onText={(text) => joined.open(text)} />
    </Dialog>
  );
}
