import type { ReactNode } from 'react';
import { Device } from '../../store/device/device';
import { Check } from '../controls/Check';
import { type Closable, Dialog } from '../controls/Dialog';
import { useSelect, useStore } from '../controls/stores';

const KEYS = [
  ['1 to 9', 'Pick a difficulty'],
  ['N', 'Turn the picker to the next action'],
  ['J', 'Turn the picker to judge the latest'],
  ['R', 'Roll, or play'],
  ['D', 'Declare an action'],
  ['O', 'Set an opponent'],
  ['V', 'Reveal the difficulty'],
  ['A', 'Automatic success'],
  ['C', 'Call for a test'],
  ['Z', 'Take back'],
  ['Ctrl+Z', 'Undo'],
  ['F', 'Start a fight'],
  ['T', 'Next turn'],
  ['H', 'Damage or heal'],
  ['[ and ]', 'Previous and next character'],
  ['E', 'Edit the sheet, or finish'],
  ['/', 'Search the log'],
  ['?', 'This list'],
] as const;

export function ShortcutsDialog({ onClose }: Closable): ReactNode {
  const device = useStore(Device);
  const on = useSelect(Device, (device) => device.shortcuts);
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <dl className="grid grid-cols-[auto_1fr] items-center gap-x-4 gap-y-1.5 cramped:grid-cols-1 cramped:justify-items-start">
        {KEYS.map(([key, action]) => (
          <div key={key} className="contents">
            <dt className="rounded-md border border-edge bg-raised px-2 text-center text-sm font-semibold">{key}</dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <Check checked={on} onChange={(shortcuts) => device.set({ shortcuts })}>
        Use these shortcuts
      </Check>
    </Dialog>
  );
}
