import type { GuestState, Invite } from '../../store/link/joining';

type Outage = NonNullable<GuestState['outage']>;

const OUTAGES: Record<Outage, [why: string, next: string]> = {
  closed: ['The GM has closed the table.', 'This page rejoins when it opens.'],
  stopped: ['The GM has stopped sharing the table.', 'This page rejoins if they share it again.'],
  switched: ['The GM has opened another table.', 'This page rejoins when they come back.'],
  moved: ['The GM has moved to another relay.', 'Ask for the new invite link.'],
  silent: ['The GM’s device does not answer: it must be awake, with the table open.', 'This page keeps trying.'],
  relay: ['The relay is out of reach.', 'Check this device’s network. Reconnecting…'],
};

export function outageText(outage: Outage, { direct }: Invite): string {
  const [why, next] = OUTAGES[outage];
  if (!direct) return `${why} ${next}`;
  // A direct link does not outlast the GM's page, so no return can be promised.
  return `${outage === 'relay' ? 'The direct link is down.' : why} If this page does not rejoin, link again.`;
}
