import { useEffect, useEffectEvent } from 'react';
import { Address } from '../../store/device/address';
import type { CommonAction } from '../../table/model/action';
import { useStore } from '../controls/stores';
import { usePlace, useView } from '../table/open-table';
import { useSeated } from './playing';

/** Takes the tray through the characters who must answer a call on this device, one after another. */
export function CallWatch(): null {
  const address = useStore(Address);
  const view = useView();
  const { tab, characterId } = usePlace();
  const seated = useSeated();
  const open: readonly CommonAction[] = view.actions;
  const due = open.filter((action) => action.call && !seated.includes(action.characterId ?? ''));
  const moveOn = useEffectEvent(() => {
    const [next] = due;
    if (!next || tab === 'edit' || due.some((action) => action.characterId === characterId)) return;
    // `go` from `usePlace` would also turn the GM's panel away from the result that has just come.
    address.goTo(tab, next.characterId, true);
  });
  const dueIds = due.map(({ id }) => id).join();
  useEffect(() => moveOn(), [dueIds]);
  return null;
}
