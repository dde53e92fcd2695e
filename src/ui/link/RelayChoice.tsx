import { type ReactNode, useState } from 'react';
import { Relays } from '../../store/library/relays';
import { Button } from '../controls/Button';
import { Form } from '../controls/Form';
import { useStore } from '../controls/stores';
import { Input } from '../controls/TextField';

/** The relay that this device hosts through. It is given once, and serves all its tables. */
export function RelayChoice(): ReactNode {
  const relays = useStore(Relays);
  const [typed, setTyped] = useState(relays.current() ?? '');
  const [problem, setProblem] = useState<string | null>(null);
  return (
    <div className="space-y-2">
      {problem && (
        <p role="alert" className="text-sm text-bad">
          {problem}
        </p>
      )}
      <Form
        className="flex items-end gap-2 *:first:min-w-0 *:first:flex-1"
        onSubmit={() => setProblem(relays.choose(typed))}
      >
        <Input
          label="Relay address"
          placeholder="https://relay.example"
          value={typed}
          onChange={setTyped}
          extra={{ inputMode: 'url', autoCapitalize: 'off', spellCheck: false }}
        />
        <Button type="submit">Use this relay</Button>
      </Form>

      <p className="hint">
        Any Saga Table server is a relay. This device keeps the address, and the invite link carries it. After a change,
        players need the new link. Leave it blank for the default.
      </p>
    </div>
  );
}
