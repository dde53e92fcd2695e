import { type ReactNode, useState } from 'react';
import { HandOver } from '../../store/play/hand-over';
import { Button } from '../controls/Button';
import { Form, Submit } from '../controls/Form';
import { useStore } from '../controls/stores';
import { Input } from '../controls/TextField';

/** Sets the PIN that ends a hand-over, or chooses to have none. */
export function PinChoice({ onChosen }: { onChosen?: () => void }): ReactNode {
  const handOver = useStore(HandOver);
  const [typed, setTyped] = useState('');
  const choose = (pin: string | null): unknown => handOver.choosePin(pin) && onChosen?.();
  return (
    <Form className="space-y-4 text-left" onSubmit={() => choose(typed)}>
      <p className="text-soft">
        A PIN keeps a player who holds this device out of your seat. If you forget it you can still get back in, and the
        log tells everyone so.
      </p>
      <Input
        first
        label="New PIN"
        placeholder="4 to 8 digits"
        value={typed}
        onChange={setTyped}
        extra={{ inputMode: 'numeric' }}
      />
      <Submit>Set PIN</Submit>
      <Button className="button w-full" once onClick={() => choose(null)}>
        No PIN
      </Button>
    </Form>
  );
}
