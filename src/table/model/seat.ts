import * as v from 'valibot';
import { Id } from './primitives';
import { isHero } from './roster';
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
  return { role: 'player', characterId: isHero(table.roster, seat.characterId) ? seat.characterId : null };
}

export function controls(seat: Seat, characterId: string | null): boolean {
  return seat.role === 'gm' || (seat.role === 'player' && characterId !== null && seat.characterId === characterId);
}
