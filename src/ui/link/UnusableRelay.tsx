import type { ReactNode } from 'react';
import { RELAY_BLOCKED, Relays } from '../../store/library/relays';
import { invitePath } from '../../store/link/hosting';
import type { Invite } from '../../store/link/joining';
import { HomeLink } from '../controls/HomeLink';
import { Notice } from '../controls/Notice';
import { useStore } from '../controls/stores';

/** An invite whose relay this page cannot use. A relay also serves the app, and that copy can. */
export function UnusableRelay({ invite }: { invite: Invite }): ReactNode {
  const blocked = useStore(Relays).obstacle(invite.relay) === 'blocked';
  return (
    <Notice title={blocked ? 'This table is on plain http' : 'This link does not work'}>
      <p role="alert">
        {blocked ? RELAY_BLOCKED : 'The relay’s address in it is damaged. Ask the GM for the link again.'}
      </p>
      <div className="flex flex-wrap justify-center gap-2">
        {blocked && (
          <a className="button primary" href={`${invite.relay ?? ''}#${invitePath({ ...invite, relay: undefined })}`}>
            Open it at the relay’s address
          </a>
        )}
        <HomeLink />
      </div>
    </Notice>
  );
}
