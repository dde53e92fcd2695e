import { byId } from '../model/ids';
import { controls, type Seat } from '../model/seat';
import type { GameShapes } from './change';

export const gmOnly = (seat: Seat): boolean => seat.role === 'gm';

export const characterOwner = (seat: Seat, { characterId }: { characterId: string }): boolean =>
  controls(seat, characterId);

export const actionOwner = (seat: Seat, { actionId }: { actionId: string }, table: GameShapes['table']): boolean =>
  controls(seat, byId(table.actions, actionId)?.characterId ?? null);
