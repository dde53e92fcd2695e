import * as v from 'valibot';
import { EntryId, Id, Name, Notes } from '../model/primitives';
import { type Member, MemberSummary } from '../model/roster';
import { type Seat, SeatSchema } from '../model/seat';
import type { CommonTable } from '../model/table';
import { pick } from './pick';

export const CommonView = v.object({
  id: Id,
  name: Name,
  seat: SeatSchema,
  roster: v.array(MemberSummary),
  gm: v.nullable(
    v.object({
      notes: Notes,
      /** The table itself is in the bin. */
      binned: v.boolean(),
      bin: v.array(MemberSummary),
      /** The entries whose cards can still be given back. */
      restorable: v.array(EntryId),
    }),
  ),
});
export type CommonView = v.InferOutput<typeof CommonView>;

const summary = (member: Member): MemberSummary => pick(member, 'id', 'name', 'npc', 'present', 'known');

export function commonView(table: CommonTable, seat: Seat, restorable: number[]): CommonView {
  const isGm = seat.role === 'gm';
  return {
    id: table.id,
    name: table.name,
    seat,
    roster: table.roster.filter(({ npc, binned }) => !binned && (isGm || !npc)).map(summary),
    gm: isGm
      ? {
          notes: table.notes,
          binned: table.binned,
          bin: table.roster.filter(({ binned }) => binned).map(summary),
          restorable,
        }
      : null,
  };
}
