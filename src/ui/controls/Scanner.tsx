import { ScanLine } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from './Button';
import { Form } from './Form';
import { reveal } from './reveal';
import { Input } from './TextField';
import { Viewfinder } from './Viewfinder';

interface Props {
  /** Names the field for pasted text. */
  label: string;
  /** Names the button that sends pasted text. */
  action: string;
  /** Takes what was scanned or pasted. It gives the reason if that is of no use, and the camera then stays on. */
  onText: (text: string) => string | null | Promise<string | null>;
}

const NO_CAMERA =
  'There is no camera, or this page may not use it. Allow it in the browser’s settings, or paste below.';

/** Takes a text from another device: by its QR code where there is a camera, or pasted. */
export function Scanner({ label, action, onText }: Props): ReactNode {
  const [scanning, setScanning] = useState(false);
  const [pasted, setPasted] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const lastSeen = useRef<string>(null);

  async function take(text: string): Promise<void> {
    const refusal = await onText(text.trim());
    setProblem(refusal);
    if (refusal !== null) return;
    setScanning(false);
    // The next device's text must not be pasted on to this one's.
    setPasted((now) => (now === text ? '' : now));
  }
  function toggle(): void {
    lastSeen.current = null;
    setProblem(null);
    setScanning(!scanning);
  }
  return (
    <div className="space-y-4 text-left">
      {scanning && (
        <Viewfinder
          onCode={(text) => text !== lastSeen.current && void take((lastSeen.current = text))}
          onNoCamera={() => {
            setScanning(false);
            setProblem(NO_CAMERA);
          }}
        />
      )}
      {/* Plain http has no camera. */}
      {'mediaDevices' in navigator && (
        <Button className={`button w-full ${scanning ? '' : 'primary'}`} icon={ScanLine} onClick={toggle}>
          {scanning ? 'Stop scanning' : 'Scan the code'}
        </Button>
      )}
      <Form className="flex items-end gap-2 *:first:min-w-0 *:first:flex-1" onSubmit={() => take(pasted)}>
        <Input
          label={label}
          placeholder="Paste it here"
          value={pasted}
          onChange={setPasted}
          extra={{ autoCapitalize: 'off', spellCheck: false }}
        />
        <Button type="submit">{action}</Button>
      </Form>
      {problem && (
        <p key={problem} ref={reveal} role="alert" className="text-sm text-bad">
          {problem}
        </p>
      )}
    </div>
  );
}
