import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Device } from '../../store/device/device';
import { History } from '../../store/table/history';
import { onDemand } from '../controls/on-demand';
import { useStore } from '../controls/stores';
import { usePlace, useView } from '../table/open-table';

const ShortcutsDialog = onDemand(async () => (await import('./ShortcutsDialog')).ShortcutsDialog, { prefetch: true });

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
