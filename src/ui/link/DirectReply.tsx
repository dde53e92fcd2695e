import { type ReactNode, useEffect } from 'react';
import { Replying } from '../../store/link/replying';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { Opener } from '../controls/Opener';
import { Scanner } from '../controls/Scanner';
import { SharedLink } from '../controls/SharedLink';
import { useSelect, useStore } from '../controls/stores';

/** Shows `children`, which scan, until a GM's code has been taken. Then it shows the reply. */
export function DirectReply({ onLinked, children }: { onLinked?: () => void; children: ReactNode }): ReactNode {
  const replying = useStore(Replying);
  const { step, code } = useSelect(Replying, (state) => state);
  useEffect(() => () => replying.withdraw(), [replying]);
  useEffect(() => void (step === 'linked' && onLinked?.()), [step, onLinked]);
  if (step === 'scanning' || step === 'preparing')
    return (
      <>
        {children}
        <p role="status" className="hint empty:hidden">
          {step === 'preparing' &&
            'Making a reply… If asked, allow the camera. It also lets the devices find each other.'}
        </p>
      </>
    );
  return (
    <>
      {step === 'failed' ? (
        <p role="alert">The link broke before it was made. Ask the GM for a new code.</p>
      ) : (
        <>
          <p role="status">Show this reply to the GM. The table opens once they have scanned it.</p>
          <SharedLink label="Your reply" link={code} noun="code" />
        </>
      )}
      <Button className="button w-full" onClick={() => replying.withdraw()}>
        Start again
      </Button>
    </>
  );
}

function RelinkDialog({ onClose }: Closable): ReactNode {
  const replying = useStore(Replying);
  return (
    <Dialog title="Link directly" onClose={onClose}>
      <DirectReply onLinked={onClose}>
        <p>Ask the GM for a new code: Invite players, then Link directly. Your seat and waiting changes are kept.</p>
        <Scanner label="GM’s code" action="Link" onText={(text) => replying.takeOffer(text)} />
      </DirectReply>
    </Dialog>
  );
}

/** For a guest who is cut off. */
export function Relink(): ReactNode {
  return <Opener opens={(onClose) => <RelinkDialog onClose={onClose} />}>Link directly</Opener>;
}
