import { type Draft, Drafts, type TrayOf } from '../../store/play/drafts';
import type { CommonAction } from '../../table/model/action';
import { currentAction } from '../../table/plans/current-action';
import type { FightView } from '../../table/views/fight';
import { useSelect, useStore } from '../controls/stores';

export function useCurrentAction<A extends CommonAction>(
  view: { actions: readonly A[]; fight: FightView | null },
  characterId: string | null,
): A | undefined {
  const drafts = useStore(Drafts);
  const picked = useSelect(Drafts, () => (characterId === null ? undefined : drafts.picked(characterId)));
  return characterId === null ? undefined : currentAction(view, characterId, picked);
}

export function useDraft(tray: TrayOf): Draft {
  const drafts = useStore(Drafts);
  return useSelect(Drafts, () => drafts.of(tray));
}
