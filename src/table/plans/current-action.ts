import { type CommonAction, isLeftOver } from '../model/action';
import { fighterFor } from '../model/fight';
import { byId } from '../model/ids';
import { isReply } from '../model/purpose';
import type { FightView } from '../views/fight';

/** In place of an action's id: the character's next action, which nobody has declared or called for. */
export const NEXT_ACTION = '';

/**
 * The open action that a character's tray is for. With none, the tray holds a draft that the table has not met. An
 * action from an earlier turn, or another copy's, is the tray's only if it was `picked`.
 */
export function currentAction<A extends CommonAction>(
  { actions, fight }: { actions: readonly A[]; fight: FightView | null },
  characterId: string,
  picked: string | undefined,
): A | undefined {
  const theirs = actions.filter((action) => action.characterId === characterId);
  const actorId = fighterFor(fight, characterId)?.id;
  const due = theirs.filter((action) =>
    action.turn ? !isLeftOver(action, fight) : !fight || action.fighterId === null || action.fighterId === actorId,
  );
  const next = due.find(({ purpose }) => purpose.kind === 'next');
  if (picked === NEXT_ACTION) return next;
  return (
    byId(theirs, picked) ??
    due.find(({ entering }) => entering) ??
    due.find(({ purpose }) => isReply(purpose)) ??
    due.find(({ purpose }) => purpose.kind !== 'next') ??
    next
  );
}
