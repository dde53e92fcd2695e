import type { ReactNode } from 'react';
import { Offline } from '../../store/device/offline';
import { type GuestState, type Invite, Joining, RELAY_REFUSALS } from '../../store/link/joining';
import { counted } from '../../table/log/phrases';
import { Bar } from '../controls/Bar';
import { Button } from '../controls/Button';
import { HomeLink } from '../controls/HomeLink';
import { Notice } from '../controls/Notice';
import { useSelect, useStore } from '../controls/stores';
import { KeepCopy } from '../files/KeepCopy';
import { ScanInvite } from './BetweenEvenings';
import { Relink } from './DirectReply';

const STANDINGS: Record<GuestState['standing'], [title: string, text: string]> = {
  connecting: ['Looking for the table', 'The GM’s device must have the table open. This page keeps trying.'],
  seated: ['Taking your seat', ''],
  waiting: ['Waiting for the GM', 'The GM has been asked to admit you.'],
  declined: ['Not admitted', 'The GM did not admit this device.'],
  removed: ['Your seat was removed', 'The GM has taken this device off the table.'],
  replaced: ['This link was replaced', 'Ask the GM for the new one.'],
  crowded: ['Too many are waiting', 'Ask again once the GM has admitted them.'],
  outdated: ['Reload this page to update', 'The GM has a newer version of Saga Table. Reload this page to join again.'],
  hostOutdated: ['The GM’s page needs a reload', 'It runs an older version of Saga Table. Ask the GM to reload it.'],
  keyless: [
    'Scan the invite once more',
    'This link lacks the table’s key. Scan the GM’s code again. Any seat and waiting edits are kept.',
  ],
  handshake: ['This link does not work', RELAY_REFUSALS.handshake],
  full: ['The table is full', RELAY_REFUSALS.full],
  origin: ['The relay refuses this app', RELAY_REFUSALS.origin],
  busy: ['The relay is full', RELAY_REFUSALS.busy],
  size: ['Cut off', RELAY_REFUSALS.size],
  rate: ['Cut off', RELAY_REFUSALS.rate],
};

type Outage = NonNullable<GuestState['outage']>;

const OUTAGES: Record<Outage, [why: string, next: string]> = {
  closed: ['The GM has closed the table.', 'This page rejoins when it opens.'],
  stopped: ['The GM has stopped sharing the table.', 'This page rejoins if they share it again.'],
  switched: ['The GM has opened another table.', 'This page rejoins when they come back.'],
  moved: ['The GM has moved to another relay.', 'Ask for the new invite link.'],
  travelled: ['The GM has moved it to another device.', 'If this page does not follow, scan the new invite.'],
  outranked: ['The GM has two copies of it, and must choose one.', 'This page then rejoins.'],
  silent: ['The GM’s device does not answer: it must be awake, with the table open.', 'This page keeps trying.'],
  relay: ['The relay is out of reach.', 'Check this device’s network. Reconnecting…'],
};

function outageText(outage: Outage, { direct }: Invite): string {
  const [why, next] = OUTAGES[outage];
  if (!direct || outage === 'outranked') return `${why} ${next}`;
  if (outage === 'travelled') return `${why} Link directly to that one: your seat is kept.`;
  // A direct link does not outlast the GM's page, so no return can be promised.
  return `${outage === 'relay' ? 'The direct link is down.' : why} If this page does not rejoin, link again.`;
}

type StatusProps = GuestState & { invite: Invite };

/** What a guest can do while the table is out of reach. */
function Remedies({ standing, outage, invite }: StatusProps): ReactNode {
  // An installed app would start from its old files again, so Reload takes a waiting update first.
  const update = useSelect(Offline, (offline) => offline.update);
  const canRelink = outage && (invite.direct ?? outage === 'relay');
  const canScan = outage === 'travelled' && !invite.direct;

  return (
    <>
      {standing === 'outdated' && (
        <Button className="button primary" onClick={update ?? (() => location.reload())}>
          Reload
        </Button>
      )}
      {canRelink && <Relink />}
      {canScan && <ScanInvite />}
    </>
  );
}

/** The whole screen of a guest who has no table to show. */
export function Outside(props: StatusProps): ReactNode {
  const { standing, outage, invite } = props;
  const joining = useStore(Joining);
  const character = joining.ownCharacter();
  const [title, text] =
    outage && ['connecting', 'waiting'].includes(standing)
      ? ['The table is out of reach', outageText(outage, invite)]
      : STANDINGS[standing];
  return (
    <Notice title={title}>
      <p role="status">{text}</p>
      <div className="flex flex-wrap justify-center gap-2">
        <Remedies {...props} />
        {character && <KeepCopy character={character} />}
        {['declined', 'removed', 'crowded'].includes(standing) && (
          <Button onClick={() => joining.askAgain()}>Ask again</Button>
        )}
        <HomeLink />
      </div>
    </Notice>
  );
}

/** The bar over the table of a guest whose link is down. */
export function CutOff(props: StatusProps): ReactNode {
  const { standing, outage, waitingEdits, invite } = props;
  const reason =
    standing === 'seated' ? (outage ? outageText(outage, invite) : 'Reconnecting…') : STANDINGS[standing][1];
  return (
    <Bar
      urgent
      long
      text={`Cut off from the table. ${reason}${waitingEdits > 0 ? ` ${counted(waitingEdits, 'change')} will be sent on return.` : ''}`}
    >
      <Remedies {...props} />
    </Bar>
  );
}
