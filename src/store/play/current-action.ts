import type { CommonAction } from '../../table/model/action';
import { byId } from '../../table/model/ids';

/** In place of an action's id: the character's next action, which nobody has declared or called for. */
export const UNSPOKEN = '';

/** The open action that a character's tray is for. With none, the tray holds a draft that the table has not met. */
export function currentAction<A extends CommonAction>(
  actions: readonly A[],
  characterId: string,
  picked: string | undefined,
): A | undefined {
  const theirs = actions.filter(
    (action) => action.characterId === characterId && (picked !== UNSPOKEN || isUnspoken(action)),
  );
  return (
    byId(theirs, picked) ??
    theirs.find(({ entering }) => entering) ??
    theirs.find(({ answers, defends }) => answers ?? defends) ??
    theirs.find((action) => !isUnspoken(action)) ??
    theirs[0]
  );
}
