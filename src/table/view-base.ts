import * as v from 'valibot';
import { EntryId, Id, Name, Notes } from './fields';
import { controls, type Seat, SeatSchema } from './seat';
import { type ActionBase, type Member, MemberSummary, type TableBase } from './table-base';

export const ViewBase = v.object({
  id: Id,
  name: Name,
  seat: SeatSchema,
  roster: v.array(MemberSummary),
  gm: v.nullable(v.object({ notes: Notes, bin: v.array(MemberSummary), takeBack: v.nullable(EntryId) })),
});
export type ViewBase = v.InferOutput<typeof ViewBase>;

const summary = ({ id, name, npc, present }: Member): MemberSummary => ({ id, name, npc, present });

export function viewBase(table: TableBase, seat: Seat, takeBack: number | null): ViewBase {
  const isGm = seat.role === 'gm';
  return {
    id: table.id,
    name: table.name,
    seat,
    roster: table.roster.filter(({ npc, binned }) => !binned && (isGm || !npc)).map(summary),
    gm: isGm ? { notes: table.notes, bin: table.roster.filter(({ binned }) => binned).map(summary), takeBack } : null,
  };
}

const ACTIONS_ON_SCREEN = 8;

/** A player gets their own actions, and the shared screen the last few that player characters declared. */
export function actionsFor<A extends ActionBase>(actions: A[], view: ViewBase): A[] {
  if (view.seat.role !== 'screen') return actions.filter(({ characterId }) => controls(view.seat, characterId));
  return actions
    .filter(({ characterId, words }) => words !== '' && view.roster.some(({ id }) => id === characterId))
    .slice(-ACTIONS_ON_SCREEN);
}

export function publicAction(action: ActionBase): Omit<ActionBase, 'entering'> {
  const { id, characterId, stage, words, suggestedId, ruledId, revealed } = action;
  return {
    id,
    characterId,
    stage,
    words,
    suggestedId,
    ruledId,
    revealed,
    difficulty: revealed ? action.difficulty : null,
  };
}
