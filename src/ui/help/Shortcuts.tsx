import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Device } from '../../store/device/device';
import { History } from '../../store/table/history';
import { Check } from '../controls/Check';
import { type Closable, Dialog } from '../controls/Dialog';
import { useSelect, useStore } from '../controls/stores';
import { usePlace, useView } from '../table/open-table';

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

/** A key presses the button that names it in `aria-keyshortcuts`, if that is in sight or under More. */
export function Shortcuts(): ReactNode {
  const device = useStore(Device);
  const history = useStore(History);
  const { roster, gm } = useView();
  const { characterId, go } = usePlace();
  const [listing, setListing] = useState(false);
  const pressed = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    const typing = document.activeElement?.closest('textarea, input:not([type=checkbox], [type=radio])');
    // A field has the browser's own undo.
    if (key === 'z' && (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.repeat && !typing) {
      event.preventDefault();
      return void history.undo();
    }
    const busy = document.querySelector('dialog[open]') ?? document.activeElement?.closest('input, textarea, select');
    if (busy || event.ctrlKey || event.metaKey || event.altKey || event.repeat || !device.state.getState().shortcuts)
      return;
    const button = [...document.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')].find(
      (each) =>
        each.getAttribute('aria-keyshortcuts') === key &&
        (each.closest('[data-tucked]')?.parentElement ?? each).offsetParent,
    );
    const neighbour =
      gm &&
      (key === '[' || key === ']') &&
      roster.at((roster.findIndex(({ id }) => id === characterId) + (key === '[' ? -1 : 1)) % roster.length);
    if (key === '?') setListing(true);
    else if (neighbour) go({ characterId: neighbour.id });
    else if (button) button.click();
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => pressed(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
  return listing && <ShortcutsDialog onClose={() => setListing(false)} />;
}
