import { Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Address } from '../../store/device/address';
import { Device } from '../../store/device/device';
import { isLoopback, Reach, type RelayInfo } from '../../store/library/reach';
import { Relays } from '../../store/library/relays';
import { type Guest, Hosting, invitePath } from '../../store/link/hosting';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { Layers } from '../controls/layers';
import { Section } from '../controls/Section';
import { optionsOf, Select } from '../controls/Select';
import { SharedLink } from '../controls/SharedLink';
import { useSelect, useStore } from '../controls/stores';
import { AddressChoice } from '../files/AddressChoice';
import { useView } from '../table/open-table';
import { RelayChoice } from './RelayChoice';
import { RelayTrouble } from './RelayTrouble';
import { RequestList } from './RequestList';

function GuestRow({ guest, connected }: { guest: Guest; connected: boolean }): ReactNode {
  const hosting = useStore(Hosting);
  const players = useView().roster.filter(({ npc }) => !npc);
  const name = nameOf(guest);
  return (
    <li className="flex items-center gap-2">
      <p className="min-w-0 flex-1">
        <span className="title block truncate">{name}</span>{' '}
        <span className={`text-xs ${connected ? 'text-good' : 'text-soft'}`}>{connected ? 'Connected' : 'Away'}</span>
      </p>
      {guest.screen ? (
        <span className="hint">Shared screen</span>
      ) : (
        <Select
          bare
          className="w-40"
          label={`Character of ${name}`}
          value={byId(players, guest.characterId)?.id ?? null}
          options={[[null, 'No character'], ...optionsOf(players)]}
          onChange={(id) => hosting.assign(guest.id, id)}
        />
      )}
      <Button className="button quiet" icon={Trash2} label={`Remove ${name}`} onClick={() => hosting.remove(guest)} />
    </li>
  );
}

function Invitation({ addresses, onClose }: Closable & { addresses: string[] }): ReactNode {
  const hosting = useStore(Hosting);
  const address = useStore(Address);
  const { seating, unreadable, trouble, connectedTokens } = useSelect(Hosting, (state) => state);
  const invite = hosting.invite();
  const [origin, setOrigin] = useState(addresses[0] ?? new URL(address.home()).origin);
  if (unreadable)
    return (
      <>
        <p role="alert">
          This table’s list of seats cannot be read, and has been left as it is. If a newer version of Saga Table saved
          it, reload to update. With a new link, every player joins again.
        </p>
        <Button onClick={() => hosting.startAfresh()}>Start a new link</Button>
      </>
    );

  const stop = (): void => {
    hosting.stop();
    onClose();
  };
  if (trouble)
    return (
      <>
        <div className="-mx-5 -mt-5">
          <RelayTrouble />
        </div>
        <Button className="button w-full" onClick={stop}>
          Stop sharing
        </Button>
      </>
    );
  if (!seating || !invite) return <p role="status">Connecting to the relay…</p>;
  // A page on plain http is on this machine or its network. The relay serves the app too, to all who can reach it.
  const relaySite = address.home().startsWith('https:') ? undefined : invite.relay;
  return (
    <>
      {' '}
      <div className="-mx-5 -mt-5 empty:hidden">
        <RequestList />
      </div>
      <SharedLink label="Invite link" link={`${relaySite ?? address.home(origin)}#${invitePath(invite)}`} />
      {!relaySite && <AddressChoice origins={addresses} value={origin} onChange={setOrigin} />}
      <p className="hint">
        {isLoopback(invite.relay ?? origin)
          ? 'The server is on no network, so this link works on this device alone.'
          : 'Players scan the code or open the link. Keep this page open: the table lives here.'}
      </p>
      {seating.guests.length > 0 && (
        <Section title="Seats">
          <ul aria-label="Seats" className="space-y-2">
            {seating.guests.map((guest) => (
              <GuestRow key={guest.id} guest={guest} connected={connectedTokens.includes(guest.token)} />
            ))}
          </ul>
        </Section>
      )}
      <div className="flex flex-wrap gap-2 *:grow">
        <Button onClick={() => hosting.replaceLink()}>Replace the link</Button>
        <Button onClick={stop}>Stop sharing</Button>
      </div>
    </>
  );
}

export function InviteDialog({ onClose }: Closable): ReactNode {
  const hosting = useStore(Hosting);
  const reach = useStore(Reach);
  const [info, setInfo] = useState<RelayInfo | null>();
  const relays = useStore(Relays);
  const named = useSelect(Device, () => relays.current());
  const relayed = named !== undefined || info?.relay === true;
  useEffect(() => void reach.askForRelay().then(setInfo), [reach]);
  useEffect(() => void (relayed && hosting.start()), [hosting, relayed]);
  return (
    <Dialog title="Invite players" onClose={onClose}>
      {relayed && info !== undefined && <Invitation addresses={info?.addresses ?? []} onClose={onClose} />}
      {!relayed && info === null && (
        <p role="alert">
          The server that this page came from does not answer, so nobody can join. Start it, get back online, or give
          another relay.
        </p>
      )}
      {!relayed && info && (
        <p>
          This copy of Saga Table is on a static host, which has no relay to carry messages between devices. Give the
          address of one.
        </p>
      )}
      {relayed ? (
        <details>
          <summary className="cursor-pointer py-3 text-sm break-all text-soft">
            Relay: {named ?? 'this page’s own server'}
          </summary>
          <RelayChoice />
        </details>
      ) : (
        info !== undefined && (
          <>
            <RelayChoice />
            <p className="hint">
              With no relay and no internet, run <code>npm start</code> on a laptop and import a backup of this table
              there. Or use Hand over, which passes this device to a player with the secrets hidden.
            </p>
          </>
        )
      )}
    </Dialog>
  );
}

/** Who is asking to join, or why nobody can. The invite dialog shows the same while it is open. */
export function Requests(): ReactNode {
  const covered = useSelect(Layers, ({ open }) => open.length > 0);
  return (
    <div className="max-h-[30dvh] shrink-0 overflow-y-auto">
      {!covered && (
        <>
          <RelayTrouble />
          <RequestList />
        </>
      )}
    </div>
  );
}
