import type { Invite } from '../../store/link/joining';
import type { GuestState } from '../../store/link/joining';

const OUTAGES: Record<NonNullable<GuestState['outage']>, string> = {
  closed: 'The GM has closed the table. This page rejoins when it opens.',
  stopped: 'The GM has stopped sharing the table. This page rejoins if they share it again.',
  switched: 'The GM has opened another table. This page rejoins when they come back.',
  moved: 'The GM has moved to another relay. Ask for the new invite link.',
  silent: 'The GM’s device does not answer: it must be awake, with the table open. This page keeps trying.',
  relay: 'The relay is out of reach. Check this device’s network. Reconnecting…',
};

const DIRECT_DOWN = 'If the direct link stays down, link again.';

export function outageText(outage: keyof typeof OUTAGES, { direct }: Invite): string {
  return direct && outage === 'relay' ? DIRECT_DOWN : OUTAGES[outage];
}
