import { type ComponentType, type ReactNode, useLayoutEffect, useState } from 'react';
import { Device } from '../../store/device/device';
import { Offline } from '../../store/device/offline';
import { CUT_SHORT, SCREEN_NAME } from '../../store/library/joined';
import { Relays } from '../../store/library/relays';
import { type GuestState, type Invite, Joining, RELAY_REFUSALS } from '../../store/link/joining';
import { OpenTable } from '../../store/table/open-table';
import { counted } from '../../table/log/phrases';
import { LIMITS } from '../../table/model/limits';
import type { View } from '../../table/view';
import { Bar } from '../controls/Bar';
import { Button } from '../controls/Button';
import { Form, Submit } from '../controls/Form';
import { HomeLink } from '../controls/HomeLink';
import { Notice } from '../controls/Notice';
import { useSelect, useStore } from '../controls/stores';
import { Input } from '../controls/TextField';
import { KeepCopy } from '../files/KeepCopy';
import { TakeHomeBar } from '../files/TakeHomeOffers';
import { RecapAside } from '../stage/recap-aside';
import { BetweenEvenings, ScanInvite } from './BetweenEvenings';
import { CharacterChoice } from './CharacterChoice';
import { Relink } from './DirectReply';
import { HandedBackBars } from './HandedBackBars';
import { SharedScreen } from './SharedScreen';
import { UnusableRelay } from './UnusableRelay';

function NameForm({ invite }: { invite: Invite }): ReactNode {
  const joining = useStore(Joining);
  const device = useStore(Device);
  const [name, setName] = useState(device.state.getState().guestName);
  const [problem, setProblem] = useState<string | null>(null);
  const type = (typed: string): void => {
    setName(typed);
    setProblem(null);
  };
  const ask = (screen: boolean): void => {
    const given = name.trim() || (screen ? SCREEN_NAME : '');
    if (given === '') setProblem('Type your name first, so that the GM knows who is asking.');
    else if (given.length > LIMITS.name) setProblem(`A name must be at most ${LIMITS.name} characters long.`);
    else void joining.ask(invite, given, screen);
  };
  return (
    <Notice title="Take a seat at the table">
      <Form className="space-y-4 text-left" onSubmit={() => ask(false)}>
        <Input label="Your name" value={name} onChange={type} />
        {problem && (
          <p role="alert" className="text-sm text-bad">
            {problem}
          </p>
        )}
        <Submit>Join</Submit>
      </Form>
      <Button className="button quiet" onClick={() => ask(true)}>
        Use this as the shared screen
      </Button>
      {invite.relay && !invite.direct && (
        <p className="hint break-words">Through the relay at {new URL(invite.relay).host}</p>
      )}
    </Notice>
  );
}

function CutShort(): ReactNode {
  return (
    <Notice title="This link is incomplete">
      <p role="alert">{CUT_SHORT}</p>
      <a className="button primary" href="#/join">
        Join a table
      </a>
    </Notice>
  );
}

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

/** In these the GM has not given this device a seat, or has taken it away. In any other, a seat that it had stands. */
const UNSEATED: GuestState['standing'][] = ['connecting', 'waiting', 'declined', 'removed', 'replaced', 'crowded'];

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

function Outside(props: StatusProps): ReactNode {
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

function CutOff(props: StatusProps): ReactNode {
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

type Frame = ComponentType<{ view: View; children: ReactNode }>;

interface JoinProps {
  invite: Invite;
  Screen: Frame;
  GameProvider: Frame;
}

/** A guest's whole visit: asking, waiting, choosing a character, and play. */
export function Join({ invite: given, Screen, GameProvider }: JoinProps): ReactNode {
  // A change of tab parses the same invite anew. Another invite makes another `Join`.
  const [invite] = useState(given);
  const joining = useStore(Joining);
  const { guest: state, loading, rest, travelled } = useSelect(Joining, (each) => each);
  const view = useSelect(OpenTable, (table) => table.view);
  const usable = useStore(Relays).obstacle(invite.relay) === null;
  useLayoutEffect(() => {
    if (usable) void joining.resume(invite);
    return () => joining.leave();
  }, [invite, usable, joining]);

  if (!usable) return <UnusableRelay invite={invite} />;
  if (loading) return null;
  if (!state) return invite.key ? <NameForm invite={invite} /> : <CutShort />;
  const inside = !UNSEATED.includes(state.standing);
  // The old device's relay often goes with it, and a reload forgets the outage, so the move is the better explanation.
  const outage = travelled && state.outage !== 'outranked' ? 'travelled' : state.outage;
  const bars = (
    <>
      {rest && <BetweenEvenings rest={rest} direct={invite.direct === true} />}
      {view && inside && !state.online && !rest && <CutOff {...state} outage={outage} invite={invite} />}
      {view && inside && <TakeHomeBar view={view} />}
      <HandedBackBars items={state.handedBack} />
    </>
  );
  if (!view || !inside)
    return (
      <>
        {bars}
        <Outside {...state} invite={invite} />
      </>
    );
  if (view.seat.role === 'screen')
    return (
      <GameProvider view={view}>
        <SharedScreen view={view}>{bars}</SharedScreen>
      </GameProvider>
    );
  if (view.seat.role === 'player' && view.seat.characterId === null)
    return (
      <>
        {bars}
        <CharacterChoice view={view} free={state.free} />
      </>
    );
  return (
    <RecapAside value={Boolean(rest?.recap)}>
      <Screen view={view}>{bars}</Screen>
    </RecapAside>
  );
}
