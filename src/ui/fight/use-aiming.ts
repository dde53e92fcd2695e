import type { TrayOf } from '../../store/play/drafts';
import type { CommonAction } from '../../table/model/action';
import { type Aiming, aimingOf } from '../../table/plans/aiming';
import { useCurrentAction, useDraft } from '../table/current-action';
import { usePlace, useView } from '../table/open-table';

/** The tray of the character on screen, and whom it is aimed at. */
export function useAiming(): Aiming & { tray: TrayOf | null } {
  const view = useView();
  const { characterId } = usePlace();
  const action = useCurrentAction<CommonAction>(view, characterId);
  const tray = { characterId: characterId ?? '', action };
  const draft = useDraft(tray);
  return { ...aimingOf(view.fight, tray.characterId, action, draft), tray: characterId === null ? null : tray };
}
