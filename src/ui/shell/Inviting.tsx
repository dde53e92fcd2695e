import type { ReactNode } from 'react';
import { deferred, useDeferred } from '../controls/deferred';
import type { Closable } from '../controls/Dialog';

/** The host's end of the link downloads only for a GM who invites players. */
export const INVITES = deferred(() => import('../link/InviteDialog'));

export function Inviting({ onClose }: Closable): ReactNode {
  const invites = useDeferred(INVITES);
  return invites && <invites.InviteDialog onClose={onClose} />;
}

export function JoinRequests(): ReactNode {
  const invites = useDeferred(INVITES);
  return invites && <invites.Requests />;
}
