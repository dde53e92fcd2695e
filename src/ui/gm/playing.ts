import { Device } from '../../store/device/device';
import { Panel } from '../../store/play/panel';
import type { CommonAction } from '../../table/model/action';
import type { View } from '../../table/view';
import { useSelect, useStore } from '../controls/stores';
import { useCurrentAction } from '../table/current-action';
import { usePlace, useView } from '../table/open-table';

/** Someone alone with one sheet has no party to watch, and gets a player's simple screen. */
export const hasDesk = ({ gm, roster }: View): boolean => gm !== null && roster.length > 1;

/** The characters who are played from other devices. */
export function useSeated(): string[] {
  const device = useStore(Device);
  useSelect(Device, (state) => state);
  return device.seatedAt(useView().id);
}

/** Whether this device has a tray for the character on screen. */
export function usePlaysHere(): boolean {
  const view = useView();
  const { characterId } = usePlace();
  const seated = useSeated();
  const actingFor = useSelect(Panel, (state) => state.actingFor);
  const action = useCurrentAction<CommonAction>(view, characterId);
  if (characterId === null) return false;
  // A player can make neither a secret roll nor the GM's own, which is typed into whichever tray is on screen.
  const gmOnly = action?.secret === true || view.actions.some((each) => each.characterId === null);
  return !view.gm || !seated.includes(characterId) || actingFor === characterId || gmOnly;
}

/** Whether a character's sheet is in view, so that its attributes and skills need not be offered again. */
export function useSheetInView(id: string | null): boolean {
  const { tab, layout, characterId } = usePlace();
  return id === characterId && (layout === 'wide' ? tab !== 'scene' : tab === 'sheet');
}
