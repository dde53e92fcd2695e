import * as v from 'valibot';
import { Clock, isFull, segmentsFilled } from '../model/clock';
import { type CommonResult, succeeded } from '../model/entry';
import { byId } from '../model/ids';
import { clamp, LIMITS } from '../model/limits';
import { Id, whole } from '../model/primitives';
import { refuse } from '../model/refusal';
import type { Change } from './change';
import { command } from './definition';
import { gmOnly } from './permissions';

function clockOf({ table }: Change, clockId: string): Clock {
  return byId(table.clocks, clockId) ?? refuse('clockGone');
}

/** Adds a clock, unless it is already running. */
export function startClock({ table }: Change, clock: Clock): void {
  if (byId(table.clocks, clock.id)) return;
  if (table.clocks.length >= LIMITS.clocks) refuse('tooManyClocks');
  table.clocks.push({ ...clock });
}

/** The clock that a result should have filled, as it now stands. */
function clockIdFor(result: CommonResult): string | null {
  const { call, outcome, struck } = result;
  if (!call || struck) return null;
  if (succeeded(result)) return call.successId;
  return outcome === 'failure' ? call.failureId : null;
}

/** Runs after every command, so that a verdict which is given, changed or taken back moves its segment with it. */
export function settleClocks({ table, written }: Change): void {
  for (const entry of written.entries) {
    if (!('outcome' in entry)) continue;
    const result = entry as CommonResult;
    const [was, now] = [byId(table.clocks, result.filled?.clockId), byId(table.clocks, clockIdFor(result))];
    if (was === now) continue;
    if (was) was.filled = Math.max(0, was.filled - 1);
    delete result.filled;
    if (!now) continue;
    now.filled += 1;
    result.filled = { clockId: now.id, name: now.name, hidden: now.hidden, full: isFull(now) };
  }
}

const addClock = command({
  schema: v.object({ type: v.literal('addClock'), clock: Clock }),
  permits: gmOnly,
  apply: (change, { clock }) => startClock(change, clock),
});

const changeClock = command({
  schema: v.object({
    type: v.literal('changeClock'),
    clockId: Id,
    changes: v.partial(v.pick(Clock, ['name', 'size', 'hidden'])),
  }),
  permits: gmOnly,
  apply(change, { clockId, changes: { name, size, hidden } }) {
    const clock = clockOf(change, clockId);
    if (size !== undefined && size !== clock.size) Object.assign(clock, { size, filled: segmentsFilled(clock) });
    clock.name = name ?? clock.name;
    clock.hidden = hidden ?? clock.hidden;
  },
});

const fillClock = command({
  schema: v.object({ type: v.literal('fillClock'), clockId: Id, by: whole(-LIMITS.segments, LIMITS.segments) }),
  permits: gmOnly,
  apply(change, { clockId, by }) {
    const clock = clockOf(change, clockId);
    clock.filled = clamp(segmentsFilled(clock) + by, 0, clock.size);
  },
});

const removeClock = command({
  schema: v.object({ type: v.literal('removeClock'), clockId: Id }),
  permits: gmOnly,
  apply({ table }, { clockId }) {
    table.clocks = table.clocks.filter(({ id }) => id !== clockId);
  },
});

export const CLOCK_COMMANDS = [addClock, changeClock, fillClock, removeClock] as const;
