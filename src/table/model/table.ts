import * as v from 'valibot';
import { ClosedAction } from './action';
import { Clock } from './clock';
import { ConditionKind } from './condition';
import { Encounter, Fight } from './fight';
import { FORMAT } from './format';
import { FormerNames } from './former-names';
import { Handout } from './handout';
import { HealthLedger } from './health';
import { Step } from './history';
import { LIMITS } from './limits';
import { Page } from './page';
import { PriceList } from './price-list';
import { Count, EntryId, Id, Name, rowsOf, Time } from './primitives';
import { Member } from './roster';
import { SheetHistory } from './sheet-history';

/** Each session that has ended, oldest first, by its recap. */
export const Sessions = v.array(v.object({ entryId: EntryId, at: Time }));

export const CommonTable = v.object({
  format: v.literal(FORMAT),
  id: Id,
  name: Name,
  pages: rowsOf(Page, LIMITS.pages),
  /** The page whose scene began last. */
  sceneId: v.nullable(Id),
  handouts: rowsOf(Handout, LIMITS.handouts),
  clocks: rowsOf(Clock, LIMITS.clocks),
  formerNames: FormerNames,
  /** For each kind of table whose usual prices the GM has changed. So a change of deck brings that deck's prices. */
  priceLists: rowsOf(PriceList),

  binned: v.boolean(),
  /** Counts applied commands, so that a tab can tell when it has missed one. */
  revision: Count,
  lastEntryId: v.pipe(v.number(), v.minValue(0), v.maxValue(2 ** 30)),
  /** The latest actions to end, so that a late command can tell what became of its own. */
  closed: v.array(ClosedAction),
  /** Oldest first. */
  history: rowsOf(Step, LIMITS.steps),
  sheetHistories: rowsOf(SheetHistory, Infinity),
  sessions: Sessions,
  fight: v.nullable(Fight),
  health: rowsOf(HealthLedger, Infinity),
  conditions: rowsOf(ConditionKind),
  encounters: rowsOf(Encounter),
  roster: v.pipe(
    rowsOf(Member, Infinity),
    v.check(
      (roster) => roster.filter(({ binned }) => !binned).length <= LIMITS.characters,
      `can hold at most ${LIMITS.characters} characters`,
    ),
  ),
});
export type CommonTable = v.InferOutput<typeof CommonTable>;
