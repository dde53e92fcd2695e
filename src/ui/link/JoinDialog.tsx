import type { ReactNode } from 'react';
import { Address } from '../../store/device/address';
import { CUT_SHORT, JoinedTables } from '../../store/library/joined';
import { isDirectCode, Replying } from '../../store/link/replying';
import { type Closable, Dialog } from '../controls/Dialog';
import { Scanner } from '../controls/Scanner';
import { useSelect, useStore } from '../controls/stores';
import { DirectReply } from './DirectReply';

/** An installed app gets no links from the camera or from messages on an iPhone, so it takes them here. */
export function JoinDialog({ onClose }: Closable): ReactNode {
  const joined = useStore(JoinedTables);
  const replying = useStore(Replying);
  const cutShort = useSelect(Address, ({ path }) => path !== '/join');
  return (
    <Dialog title="Join a table" onClose={onClose}>
      <DirectReply>
        {cutShort ? (
          <p role="alert">{CUT_SHORT}</p>
        ) : (
          <p>
            The GM finds the code and the link under Invite players. A code from Link directly, or from Continue on
            another device, goes here too.
          </p>
        )}
        <Scanner
          label="Invite link"
          action="Open"
          onText={(text) => (isDirectCode(text) ? replying.takeOffer(text) : joined.open(text))}
        />
      </DirectReply>
    </Dialog>
  );
}
