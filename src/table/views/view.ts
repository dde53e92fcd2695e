import * as v from 'valibot';
import type { CommonAction } from '../model/action';
import { Clock, segmentsFilled } from '../model/clock';
import { ConditionKind } from '../model/condition';
import { Encounter } from '../model/fight';
import { FormerName } from '../model/former-names';
import { Handout } from '../model/handout';
import { lastTurnStep, Step, stepsToUndo } from '../model/history';
import { Page } from '../model/page';
import { PriceList } from '../model/price-list';
import { Id, Name } from '../model/primitives';
import { type Member, MemberSummary } from '../model/roster';
import { controls, type Seat, SeatSchema } from '../model/seat';
import { partsFor } from '../model/sheet-history';
import { type CommonTable, Sessions } from '../model/table';
import { hasAttacked } from '../model/turn';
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
  handouts: v.array(Handout),
  clocks: v.array(Clock),
  sessions: Sessions,
  /** By character, for the sheets that this seat may read: the attachments that hold their changes, oldest first. */
  sheetHistories: v.array(v.object({ id: Id, parts: v.array(v.object({ id: Id })) })),
  priceLists: v.array(PriceList),
  /** What this seat's Undo would undo. */
  undo: v.nullable(v.pick(Step, ['commandId', 'name'])),
  gm: v.nullable(
    v.object({
      /** The table itself is in the bin. */
      binned: v.boolean(),
      bin: v.array(MemberSummary),
      hasPreviousTurn: v.boolean(),
      /** The acting fighter's attack is over, though the turn has not moved on. */
      attacked: v.boolean(),
      conditions: v.array(ConditionKind),
      encounters: v.array(Encounter),
      pages: v.array(Page),
      sceneId: v.nullable(Id),
      formerNames: v.array(FormerName),
    }),
  ),
});
export type CommonView = v.InferOutput<typeof CommonView>;

const summary = (member: Member): MemberSummary => pick(member, 'id', 'name', 'npc', 'present', 'known', 'group');

export function commonView(table: CommonTable & { actions: readonly CommonAction[] }, seat: Seat): CommonView {
  const [undo] = stepsToUndo(table.history, seat);
  const isGm = seat.role === 'gm';
  return {
    id: table.id,
    name: table.name,
    seat,
    sessions: pickEach(table.sessions, 'entryId', 'at'),
    priceLists: v.parse(v.array(PriceList), table.priceLists),
    roster: table.roster
      .filter(({ npc, binned }) => !binned && (isGm || !npc))
      .map((member) => summary(isGm ? member : { ...member, group: '' })),
    undo: undo ? { commandId: undo.commandId, name: pick(undo.name, 'type', 'subject', 'detail') } : null,
    sheetHistories: table.sheetHistories
      .filter(({ id }) => controls(seat, id))
      .map((history) => ({ id: history.id, parts: partsFor(history, seat).map((id) => ({ id })) })),
    fight: fightView(table, seat),
    portraits: table.roster.flatMap(({ id, portraitId, npc, known, binned }) =>
      portraitId !== null && (isGm || (!binned && (known || !npc))) ? { id, portraitId } : [],
    ),
    handouts: table.handouts
      .filter(({ toId }) => toId === null || controls(seat, toId))
      .map((handout) => ({
        ...pick(handout, 'id', 'kind', 'title', 'textId', 'pictureId', 'toId', 'up'),
        pageId: isGm ? handout.pageId : null,
      })),
    clocks: table.clocks
      .filter(({ hidden }) => isGm || !hidden)
      .map((clock) => ({ ...pick(clock, 'id', 'name', 'size', 'hidden'), filled: segmentsFilled(clock) })),
    gm: isGm
      ? {
          ...pick(table, 'binned', 'conditions', 'encounters', 'pages', 'sceneId'),
          formerNames: pickEach(table.formerNames, 'id', 'name'),
          bin: table.roster.filter(({ binned }) => binned).map(summary),
          hasPreviousTurn: lastTurnStep(table) !== undefined,
          attacked: table.fight !== null && hasAttacked(table.fight, table.actions),
        }
      : null,
  };
}
