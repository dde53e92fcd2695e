import { Wifi } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Address } from '../../store/device/address';
import { Device } from '../../store/device/device';
import { isLoopback, Reach, type RelayInfo } from '../../store/library/reach';
import { Relays } from '../../store/library/relays';
import { Hosting, invitePath } from '../../store/link/hosting';
import { SeatList } from '../../store/link/seat-list';
import { Transports } from '../../store/link/transports';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { Opener } from '../controls/Opener';
import { SharedLink } from '../controls/SharedLink';
import { useSelect, useStore } from '../controls/stores';
import { AddressChoice } from '../files/AddressChoice';
import { useView } from '../table/open-table';
import { OfferDialog } from './OfferDialog';
import { OtherDevice } from './OtherDevice';
import { PhoneAdvice } from './PhoneAdvice';
import { RelayChoice } from './RelayChoice';
import { RelayTrouble } from './RelayTrouble';
import { RequestList } from './RequestList';
import { Seats } from './Seats';

function Invitation({ addresses }: { addresses: string[] }): ReactNode {
  const hosting = useStore(Hosting);
  const address = useStore(Address);
  const reach = useStore(Reach);
  const { answered, trouble } = useSelect(Transports, (state) => state);
  const invite = hosting.invite();
  const [origin, setOrigin] = useState(addresses[0] ?? new URL(address.home()).origin);
  if (trouble)
    return (
      <div className="-mx-5 -mt-5">
        <RelayTrouble asked />
      </div>
    );
  if (!answered || !invite) return <p role="status">Connecting to the relay…</p>;
  const relaySite = reach.relaySite(invite.relay);
  return (
    <>
      <SharedLink label="Invite link" link={`${relaySite ?? address.home(origin)}#${invitePath(invite)}`} />
      {!relaySite && <AddressChoice origins={addresses} value={origin} onChange={setOrigin} />}
      <p className="hint">
        {isLoopback(invite.relay ?? origin)
          ? 'The server is on no network, so this link works on this device alone.'
          : 'Players scan the code or open the link. Keep this page open: the table lives here.'}
      </p>
      {relaySite && new URL(relaySite).origin !== new URL(address.home()).origin && (
        <p className="hint break-words">
          This link opens the copy of Saga Table at {new URL(relaySite).host}. Whoever runs that relay supplies your
          players’ app, and could read all that they see. Use one that you trust.
        </p>
      )}
    </>
  );
}

function DirectChoice({ main }: { main: boolean }): ReactNode {
  return (
    <div className="space-y-2">
      <Opener
        className={`button w-full ${main ? 'primary' : ''}`}
        icon={Wifi}
        opens={(onClose) => <OfferDialog onClose={onClose} />}
      >
        Link directly
      </Opener>
      <p className="hint">
        For devices on one Wi-Fi or hotspot that have Saga Table. It needs no server and no internet.
      </p>
    </div>
  );
}

export function InviteDialog({ onClose }: Closable): ReactNode {
  const hosting = useStore(Hosting);
  const seats = useStore(SeatList);
  const reach = useStore(Reach);
  const [info, setInfo] = useState<RelayInfo | null>();
  const relays = useStore(Relays);
  const named = useSelect(Device, () => relays.current());
  const relayed = named !== undefined || info?.relay === true;
  useEffect(() => void reach.askForRelay().then(setInfo), [reach]);
  const { id } = useView();
  const stopped = useSelect(Device, (device) => device.stopped.includes(id));
  useEffect(() => void (relayed && !stopped && hosting.start()), [hosting, relayed, stopped]);
  const { seating, unreadable, elsewhere } = useSelect(Hosting, (state) => state);
  const stop = (): void => {
    hosting.stop();
    onClose();
  };
  if (elsewhere)
    return (
      <Dialog title="Invite players" onClose={onClose}>
        <p>This device does not run the table now. Invite players from the one that does.</p>
      </Dialog>
    );
  if (stopped && relayed)
    return (
      <Dialog title="Invite players" onClose={onClose}>
        <p>You have stopped sharing this table. If you share it again, its seats and its invite link work as before.</p>
        <Button className="button primary w-full" onClick={() => hosting.start()}>
          Share again
        </Button>
      </Dialog>
    );
  if (unreadable)
    return (
      <Dialog title="Invite players" onClose={onClose}>
        <p role="alert">
          This table’s list of seats cannot be read, and has been left as it is. If a newer version of Saga Table saved
          it, reload to update. With a new link, every player joins again.
        </p>
        <Button once onClick={() => hosting.startAfresh()}>
          Start a new link
        </Button>
      </Dialog>
    );
  return (
    <Dialog title="Invite players" onClose={onClose}>
      <div className="-mx-5 -mt-5 empty:hidden">
        <OtherDevice />
        <RequestList />
      </div>
      {relayed && info !== undefined && <Invitation addresses={info?.addresses ?? []} />}
      <DirectChoice main={!relayed && info !== undefined} />
      <PhoneAdvice />
      <Seats />
      {seating && (
        <div className="flex flex-wrap gap-2 *:grow">
          {relayed && (
            <Button once onClick={() => seats.replaceLink()}>
              Replace the link
            </Button>
          )}
          <Button once onClick={stop}>
            Stop sharing
          </Button>
        </div>
      )}
      {!relayed && info === null && (
        <p role="alert">
          The server that this page came from does not answer, so there is no invite link. For one, start it, get back
          online, or give another relay under Relay settings.
        </p>
      )}
      {!relayed && info && (
        <p>
          This copy of Saga Table is on a static host, which has no relay to carry messages between devices. For an
          invite link, give the address of one under Relay settings.
        </p>
      )}
      <details>
        <summary className="cursor-pointer py-3 text-sm text-soft">Relay settings</summary>
        <RelayChoice />
      </details>
    </Dialog>
  );
}
