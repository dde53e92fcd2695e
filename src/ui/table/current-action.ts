import { currentAction } from '../../store/play/current-action';
import { Drafts } from '../../store/play/drafts';
import type { CommonAction } from '../../table/model/action';
import { useSelect, useStore } from '../controls/stores';

export function useCurrentAction<A extends CommonAction>(
  actions: readonly A[],
  characterId: string | null,
): A | undefined {
  const drafts = useStore(Drafts);
  const picked = useSelect(Drafts, () => (characterId === null ? undefined : drafts.picked(characterId)));
  return characterId === null ? undefined : currentAction(actions, characterId, picked);
}
