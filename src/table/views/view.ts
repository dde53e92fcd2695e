import * as v from 'valibot';
import { EntryId, Id, Name, Notes } from '../model/primitives';
import { type Member, MemberSummary } from '../model/roster';
import { type Seat, SeatSchema } from '../model/seat';
import type { CommonTable } from '../model/table';

export const CommonView = v.object({
  id: Id,
  name: Name,
  seat: SeatSchema,
  roster: v.array(MemberSummary),
  gm: v.nullable(v.object({ notes: Notes, bin: v.array(MemberSummary), takeBack: v.nullable(EntryId) })),
});
export type CommonView = v.InferOutput<typeof CommonView>;

const summary = ({ id, name, npc, present }: Member): MemberSummary => ({ id, name, npc, present });

export function commonView(table: CommonTable, seat: Seat, takeBack: number | null): CommonView {
  const isGm = seat.role === 'gm';
  return {
    id: table.id,
    name: table.name,
    seat,
    roster: table.roster.filter(({ npc, binned }) => !binned && (isGm || !npc)).map(summary),
    gm: isGm ? { notes: table.notes, bin: table.roster.filter(({ binned }) => binned).map(summary), takeBack } : null,
  };
}
