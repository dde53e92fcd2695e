import { type ReactNode, useEffect, useState } from 'react';
import { isIos } from '../../store/device/platform';
import type { Invite } from '../../store/link/joining';
import { Hosting, invitePath } from '../../store/link/hosting';
import { Offering } from '../../store/link/offering';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { Scanner } from '../controls/Scanner';
import { Section } from '../controls/Section';
import { SharedLink } from '../controls/SharedLink';
import { useSelect, useStore } from '../controls/stores';
import { RequestList } from './RequestList';

function Steps({ invite: given }: { invite: Invite }): ReactNode {
  const [invite] = useState(given);
  const offering = useStore(Offering);
  const { code, problem, linking } = useSelect(Offering, (state) => state);
  useEffect(() => {
    void offering.offer(invite);
    return () => offering.withdraw();
  }, [invite, offering]);
  if (problem)
    return (
      <>
        <p role="alert">{problem}</p>
        <Button onClick={() => offering.offer(invite)}>Try again</Button>
      </>
    );
  return (
    <>
      <Section title="1. One player scans this">
        <p className="hint">On the same Wi-Fi or hotspot, they open Saga Table and choose Join a table.</p>
        {code ? (
          <SharedLink label="GM’s code" link={code} noun="code" />
        ) : (
          <p
            role="status"
            className="mx-auto grid aspect-square w-full max-w-sm place-items-center rounded-xl border p-8 text-center"
          >
            {linking
              ? 'Linking…'
              : 'Making a code… If asked, allow the camera. It also lets the devices find each other.'}
          </p>
        )}
      </Section>
      <Section title="2. Scan their reply">
        <Scanner label="Player’s reply" action="Link" onText={(text) => offering.takeReply(text)} />
      </Section>
    </>
  );
}

/** The GM's side of Link directly. */
export function OfferDialog({ onClose }: Closable): ReactNode {
  const hosting = useStore(Hosting);
  const { unreadable } = useSelect(Hosting, (state) => state);
  const invite = hosting.invite();
  useEffect(() => void hosting.startDirectly(), [hosting]);
  // An unreadable list of seats is explained in the dialog beneath.
  useEffect(() => void (unreadable && onClose()), [unreadable, onClose]);
  return (
    <Dialog title="Link directly" onClose={onClose}>
      <div className="sticky -top-5 z-10 -mx-5 -mt-5 empty:hidden">
        <RequestList />
      </div>
      {isIos(navigator) && (
        <p className="hint">
          An iPhone or iPad that is the hotspot may not link. Use a Wi-Fi, or an Android phone’s hotspot.
        </p>
      )}
      {invite && <Steps key={invitePath(invite)} invite={invite} />}
    </Dialog>
  );
}
