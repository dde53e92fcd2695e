import { type ReactNode, useEffect } from 'react';
import { Address } from '../../store/device/address';
import { tablePath } from '../../store/device/route';
import { Reach } from '../../store/library/reach';
import { RELAY_BLOCKED, Relays } from '../../store/library/relays';
import { MovingIn } from '../../store/link/moving-in';
import { type Invite, invitePath } from '../../store/link/moving-out';
import { Button } from '../controls/Button';
import { HomeLink } from '../controls/HomeLink';
import { Notice } from '../controls/Notice';
import { useSelect, useStore } from '../controls/stores';
import { useWakeLock } from '../table/wake-lock';
import { ENDINGS, keptOnHttp } from './move-text';
import { CheckWords, MoveWork } from './MoveSteps';

function Receiving({ invite }: { invite: Invite }): ReactNode {
  const moving = useStore(MovingIn);
  const reach = useStore(Reach);
  const address = useStore(Address);
  const { progress, tableId } = useSelect(MovingIn, (state) => state);
  const { step, connected, ending, words } = progress;
  useWakeLock();
  useEffect(() => {
    void moving.open(invite);
    return () => moving.leave();
  }, [invite, moving]);

  if (step === 'ended')
    return (
      <Notice title="The table has not moved">
        <p role="alert">{ending && ENDINGS[ending]}</p>
        <p className="hint">To try again, make a new link on the device that has the table.</p>
        <HomeLink />
      </Notice>
    );
  if (step === 'handing' || step === 'done')
    return (
      <Notice title="The table has arrived">
        <p role="status">
          {connected
            ? 'Waiting for the other device to let go of it…'
            : 'It is whole, but the other device has not said that it let go. This page keeps trying. If that device no longer runs the table, take it up here.'}
        </p>
        {!connected && tableId && (
          <a className="button" href={`#${tablePath(tableId)}`}>
            See the copy here
          </a>
        )}
      </Notice>
    );
  return (
    <Notice title="Move a table here">
      {step === 'checking' && connected ? (
        <>
          <p role="status">If the other device shows these same words, tap Move the table there.</p>
          <CheckWords words={words} />
        </>
      ) : step === 'meeting' || step === 'checking' ? (
        <>
          <p role="status">Looking for the other device…</p>
          <p className="hint">
            It must still be showing Continue on another device. A link that was used, closed or left to expire gets no
            answer.
          </p>
        </>
      ) : (
        <MoveWork progress={progress} />
      )}
      {reach.needsServer() && <p className="hint break-words">The table {keptOnHttp(address.home())}</p>}
      <Button once onClick={() => moving.decline()}>
        Cancel
      </Button>
    </Notice>
  );
}

/** The receiving side of a move over the link. */
export function Arrival({ invite }: { invite: Invite | null }): ReactNode {
  const obstacle = useStore(Relays).obstacle(invite?.relay);
  if (invite?.relay && obstacle === 'blocked')
    return (
      <Notice title="That link is on plain http">
        <p role="alert">{RELAY_BLOCKED} To keep the table in this copy, choose Link directly on the other device.</p>
        <p className="hint break-words">If you open it at the relay’s address, the table {keptOnHttp(invite.relay)}</p>
        <div className="flex flex-wrap justify-center gap-2">
          <a className="button" href={`${invite.relay}#${invitePath({ ...invite, relay: undefined })}`}>
            Open it at the relay’s address
          </a>
          <HomeLink />
        </div>
      </Notice>
    );
  if (!invite?.key || obstacle)
    return (
      <Notice title="This link does not work">
        <p role="alert">It has been cut short or changed. Copy all of it, or scan the code.</p>
        <HomeLink />
      </Notice>
    );
  return <Receiving key={invite.room} invite={invite} />;
}
