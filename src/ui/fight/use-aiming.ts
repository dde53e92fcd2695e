import { type Aiming, aimingOf } from '../../store/play/aiming';
import { Drafts, type TrayOf } from '../../store/play/drafts';
import type { CommonAction } from '../../table/model/action';
import { useSelect, useStore } from '../controls/stores';
import { useCurrentAction } from '../table/current-action';
import { usePlace, useView } from '../table/open-table';

/** The tray of the character on screen, and whom it is aimed at. */
export function useAiming(): Aiming & { tray: TrayOf | null } {
  const drafts = useStore(Drafts);
  const view = useView();
  const { characterId } = usePlace();
  const action = useCurrentAction<CommonAction>(view.actions, characterId);
  const tray = { characterId: characterId ?? '', action };
  const draft = useSelect(Drafts, () => drafts.of(tray));
  return { ...aimingOf(view, tray, draft), tray: characterId === null ? null : tray };
}
