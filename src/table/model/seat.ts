import * as v from 'valibot';
import { byId } from './ids';
import { Id } from './primitives';
import type { CommonTable } from './table';

export const SeatSchema = v.variant('role', [
  v.object({ role: v.literal('gm') }),
  v.object({ role: v.literal('player'), characterId: v.nullable(Id) }),
  v.object({ role: v.literal('screen') }),
]);
export type Seat = v.InferOutput<typeof SeatSchema>;

export const GM: Seat = { role: 'gm' };

/** A player whose character was deleted or made an NPC is left without one. */
export function seatAt(table: CommonTable, seat: Seat): Seat {
  if (seat.role !== 'player') return seat;
  const member = byId(table.roster, seat.characterId);
  return { role: 'player', characterId: member && !member.npc && !member.binned ? member.id : null };
}

export function controls(seat: Seat, characterId: string | null): boolean {
  return seat.role === 'gm' || (seat.role === 'player' && characterId !== null && seat.characterId === characterId);
}
