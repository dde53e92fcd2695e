import type { ActionRef } from '../model/action';
import { byId } from '../model/ids';
import { controls, type Seat } from '../model/seat';
import type { GameShapes } from './change';

export const gmOnly = (seat: Seat): boolean => seat.role === 'gm';

export const characterOwner = (seat: Seat, { characterId }: { characterId: string }): boolean =>
  controls(seat, characterId);

export const refOwner = (seat: Seat, { action }: { action: ActionRef }): boolean =>
  action.secret ? gmOnly(seat) : characterOwner(seat, action);

/** Any player may name an action that is over: the command then changes nothing. */
export function actionOwner(seat: Seat, { actionId }: { actionId: string }, table: GameShapes['table']): boolean {
  const action = byId(table.actions, actionId);
  if (!action) return seat.role !== 'screen';
  return action.secret ? gmOnly(seat) : controls(seat, action.characterId);
}
