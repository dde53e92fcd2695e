import { Wifi } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Address } from '../../store/device/address';
import { isLoopback, Reach } from '../../store/library/reach';
import { type Invite, invitePath, LINK_MINUTES, MovingOut } from '../../store/link/moving-out';
import { Offering } from '../../store/link/offering';
import { Button } from '../controls/Button';
import { Scanner } from '../controls/Scanner';
import { Section } from '../controls/Section';
import { SharedLink } from '../controls/SharedLink';
import { useSelect, useStore } from '../controls/stores';
import { AddressChoice } from '../files/AddressChoice';
import { ENDINGS, keptOnHttp } from './move-text';
import { CheckWords, MoveWork } from './MoveSteps';

const NO_LINK = {
  asking: 'Connecting to the relay…',
  none: 'This copy of Saga Table has no relay, so there is no link to open. Link directly, move the table by a file, or give a relay under Invite players.',
  unreached: 'The relay is out of reach. This page keeps trying.',
};

function ThroughRelay({ invite }: { invite: Invite }): ReactNode {
  const address = useStore(Address);
  const reach = useStore(Reach);
  const { relay, origins } = useSelect(MovingOut, (state) => state);
  const [chosen, setChosen] = useState<string>();
  if (relay !== 'reached') return <p role="status">{NO_LINK[relay]}</p>;
  const origin = chosen ?? origins[0];
  const relaySite = reach.relaySite(invite.relay);
  const site = relaySite ?? address.home(origin);
  return (
    <>
      <SharedLink label="Link to move the table" link={`${site}#${invitePath(invite)}`} />
      {!relaySite && origin && <AddressChoice origins={origins} value={origin} onChange={setChosen} />}
      <p className="hint">
        {isLoopback(site)
          ? 'The server is on no network, so this link works on this device alone.'
          : `It works once, for ${LINK_MINUTES} minutes. If the other device already has Saga Table, scan or paste it there under Join a table, to keep the table with its others.`}
      </p>
      {reach.needsServer(site) && (
        <p className="hint break-words">If its camera or browser opens the link, the table {keptOnHttp(site)}</p>
      )}
    </>
  );
}

function Directly({ invite }: { invite: Invite }): ReactNode {
  const offering = useStore(Offering);
  const { code, problem, linking } = useSelect(Offering, (state) => state);
  useEffect(() => {
    void offering.offer(invite);
    return () => offering.withdraw();
  }, [invite, offering]);
  if (problem) return <p role="alert">{problem}</p>;
  return (
    <>
      <Section title="1. The other device scans this">
        <p className="hint">On the same Wi-Fi or hotspot, open Saga Table there and choose Join a table.</p>
        {code ? (
          <SharedLink label="Code to move the table" link={code} noun="code" />
        ) : (
          <p role="status">{linking ? 'Linking…' : 'Making a code… If asked, allow the camera.'}</p>
        )}
      </Section>
      <Section title="2. Scan its reply">
        <Scanner label="Its reply" action="Link" onText={(text) => offering.takeReply(text)} />
      </Section>
    </>
  );
}

function Meeting({ invite }: { invite: Invite }): ReactNode {
  const [direct, setDirect] = useState(false);
  const ending = useSelect(MovingOut, ({ progress }) => progress.ending);
  return (
    <>
      {ending && <p role="alert">{ENDINGS[ending]}</p>}
      {direct ? <Directly invite={invite} /> : <ThroughRelay invite={invite} />}
      <Button className="button w-full" icon={direct ? undefined : Wifi} onClick={() => setDirect(!direct)}>
        {direct ? 'Use a link' : 'Link directly'}
      </Button>
    </>
  );
}

/**
 * The sending side of a move over the link. Taking it off the screen calls off a move that is not yet made.
 * `children` are the other ways to move, which give way once a device has opened the link.
 */
export function ByLink({ tableId, children }: { tableId: string; children: ReactNode }): ReactNode {
  const moving = useStore(MovingOut);
  const { invite, progress } = useSelect(MovingOut, (state) => state);
  useEffect(() => {
    void moving.offer(tableId);
    return () => moving.withdraw();
  }, [moving, tableId]);
  const newLink = (
    <Button once className="button w-full" onClick={() => moving.offer(tableId)}>
      Make a new link
    </Button>
  );
  switch (progress.step) {
    case 'meeting':
      return (
        <>
          {invite ? <Meeting invite={invite} /> : <p role="status">Making a link…</p>}
          {children}
        </>
      );
    case 'checking':
      return (
        <>
          <p role="status">
            {progress.connected
              ? 'A device has opened the link. Move the table only if yours shows these same words.'
              : 'Out of touch with the device that opened the link. Waiting for it…'}
          </p>
          {progress.connected && <CheckWords words={progress.words} />}
          <Button once className="button primary w-full" inactive={!progress.connected} onClick={() => moving.move()}>
            Move the table
          </Button>
          {newLink}
        </>
      );
    case 'ended':
      return (
        <>
          <p role="alert">{progress.ending && ENDINGS[progress.ending]} The table stays here.</p>
          {newLink}
          {children}
        </>
      );
    case 'handing':
      return (
        <p role="status">
          The other device has the whole table, and has not yet said that it runs it. Keep this open. If the table does
          not open there, take it up on one of the two devices.
        </p>
      );
    case 'done':
      return <p role="status">The table now runs on the other device.</p>;
    default:
      return (
        <>
          <MoveWork progress={progress} />
          <Button once className="button w-full" onClick={() => moving.cancel()}>
            Cancel the move
          </Button>
        </>
      );
  }
}
