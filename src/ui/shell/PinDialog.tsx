import { type ReactNode, useState } from 'react';
import type { Handover } from '../../store/device/device';
import { HandOver, triesLeft } from '../../store/play/hand-over';
import { counted } from '../../table/log/phrases';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { useStore } from '../controls/stores';
import { Input } from '../controls/TextField';

/** Not a password field, which a browser would offer to remember, and then fill in for a player. */
const MASKED = { inputMode: 'numeric', className: 'field [-webkit-text-security:disc]' };

/** The GM's way back from a hand-over. */
export function PinDialog({ handover, onClose }: Closable & { handover: Handover }): ReactNode {
  const handOver = useStore(HandOver);
  const [typed, setTyped] = useState('');
  const [forgot, setForgot] = useState(false);
  const left = triesLeft(handover);
  const submit = (): void => {
    setTyped('');
    handOver.end(handover, typed);
  };
  if (forgot || left <= 0)
    return (
      <Dialog key="forgot" title={forgot ? 'Forgotten PIN' : 'Too many wrong PINs'} onClose={onClose}>
        <p>
          You can take the GM’s seat without the PIN. The log will say so to every seat, and that line cannot be
          removed. The next hand-over asks for a new PIN.
        </p>
        <Button className="button primary w-full" once onClick={() => handOver.endWithoutPin(handover)}>
          Tell the table and open
        </Button>
      </Dialog>
    );
  return (
    <Dialog title="The GM’s seat" onClose={onClose}>
      <Form onSubmit={submit}>
        <Input first label="PIN" value={typed} onChange={setTyped} extra={MASKED} />
        {handover.wrongPins && <p className="hint">{counted(left, 'try', 'tries')} left.</p>}
        <Submit>Open</Submit>
        <Button className="button quiet w-full" onClick={() => setForgot(true)}>
          I forgot the PIN
        </Button>
      </Form>
    </Dialog>
  );
}
