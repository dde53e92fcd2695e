import * as v from 'valibot';
import { ConditionKind } from '../model/condition';
import { Encounter } from '../model/fight';
import { lastTurnStep, Step, stepsToUndo } from '../model/history';
import { Page, Showing } from '../model/page';
import { Id, Name } from '../model/primitives';
import { type Member, MemberSummary } from '../model/roster';
import { type Seat, SeatSchema } from '../model/seat';
import { type CommonTable, Sessions } from '../model/table';
import { FightView, fightView } from './fight';
import { pick, pickEach } from './pick';

export const CommonView = v.object({
  id: Id,
  name: Name,
  seat: SeatSchema,
  roster: v.array(MemberSummary),
  fight: v.nullable(FightView),
  /** By character. */
  portraits: v.array(v.object({ id: Id, portraitId: Id })),
  pages: v.array(Page),
  showing: Showing,
  sessions: Sessions,
  /** What this seat's Undo would undo. */
  undo: v.nullable(v.pick(Step, ['commandId', 'name'])),
  gm: v.nullable(
    v.object({
      /** The table itself is in the bin. */
      binned: v.boolean(),
      bin: v.array(MemberSummary),
      hasPreviousTurn: v.boolean(),
      conditions: v.array(ConditionKind),
      encounters: v.array(Encounter),
    }),
  ),
});
export type CommonView = v.InferOutput<typeof CommonView>;

const summary = (member: Member): MemberSummary => pick(member, 'id', 'name', 'npc', 'present', 'known', 'group');

export function commonView(table: CommonTable, seat: Seat): CommonView {
  const [undo] = stepsToUndo(table.history, seat);
  const isGm = seat.role === 'gm';
  return {
    id: table.id,
    name: table.name,
    seat,
    sessions: pickEach(table.sessions, 'entryId', 'at'),
    roster: table.roster
      .filter(({ npc, binned }) => !binned && (isGm || !npc))
      .map((member) => summary(isGm ? member : { ...member, group: '' })),
    undo: undo ? { commandId: undo.commandId, name: pick(undo.name, 'type', 'subject', 'detail') } : null,
    fight: fightView(table, seat),
    portraits: table.roster.flatMap(({ id, portraitId, npc, known, binned }) =>
      portraitId !== null && (isGm || (!binned && (known || !npc))) ? { id, portraitId } : [],
    ),
    pages: pickEach(
      table.pages.filter(({ shown }) => isGm || shown),
      'id',
      'title',
      'textId',
      'pictureId',
      'shown',
    ),
    showing: table.showing && pick(table.showing, 'id', 'pageId'),
    gm: isGm
      ? {
          ...pick(table, 'binned', 'conditions', 'encounters'),
          bin: table.roster.filter(({ binned }) => binned).map(summary),
          hasPreviousTurn: lastTurnStep(table) !== undefined,
        }
      : null,
  };
}
