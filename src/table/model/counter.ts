import * as v from 'valibot';
import { byId, withRow } from './ids';
import { clamp, LIMITS } from './limits';
import { nameOf } from './names';
import { Id, whole } from './primitives';
import { refuse } from './refusal';
import type { CommonSheet, Counter } from './sheet';

/** The values that a change can leave a counter at. A stored value may lie outside them. */
export function rangeOf({ max }: Counter): { min: number; max: number } {
  return max > 0 ? { min: 0, max } : { min: -LIMITS.counter, max: LIMITS.counter };
}

/** A change to a counter: by an amount, or to one. */
export const CounterChange = v.object({
  counterId: Id,
  how: v.picklist(['by', 'to']),
  amount: whole(-LIMITS.counter, LIMITS.counter),
});
export type CounterChange = v.InferOutput<typeof CounterChange>;

export function changedCounter(counter: Counter, { how, amount }: Omit<CounterChange, 'counterId'>): Counter {
  const { min, max } = rangeOf(counter);
  const value = how === 'by' ? counter.value + amount : amount;
  if (counter.max === 0 && Math.abs(value) > LIMITS.counter) refuse('counterPastLimit', { name: nameOf(counter) });
  return { ...counter, value: clamp(value, min, max) };
}

/** Sets a counter's value or its maximum. The other gives way, so the two can be entered in either order. */
export function withFigure(counter: Counter, figure: 'value' | 'max', amount: number): Counter {
  if (figure === 'max') return changedCounter({ ...counter, max: amount }, { how: 'by', amount: 0 });
  return { ...counter, value: amount, max: counter.max && Math.max(counter.max, amount) };
}

/** The counter that is named for experience, or else an empty one to add. */
export function experienceOf({ counters }: CommonSheet): Counter {
  const named = counters.find(({ name }) => /^\s*(experience|exp|xp)\b/i.test(name));
  return named ?? byId(counters, 'experience') ?? { id: 'experience', name: 'Experience', value: 0, max: 0 };
}

/** The sheet with one counter at its maximum, if it has one. */
export function refilled<S extends CommonSheet>(sheet: S, counterId: string | null): S {
  const counter = byId(sheet.counters, counterId);
  return counter?.max ? { ...sheet, counters: withRow(sheet.counters, { ...counter, value: counter.max }) } : sheet;
}
