import * as v from 'valibot';
import { byId } from './ids';
import { LIMITS } from './limits';
import { whole } from './primitives';
import type { CommonSheet } from './sheet';

export const Health = v.object({ value: whole(0, LIMITS.counter), max: whole(1, LIMITS.counter) });
export type Health = v.InferOutput<typeof Health>;

/** All that players are told of an NPC's health. */
const HealthState = v.picklist(['unhurt', 'hurt', 'badly hurt', 'down']);

/** Health as it is reported. Its numbers are null where they are withheld. */
export const Standing = v.object({ health: v.nullable(Health), state: HealthState });
export type Standing = v.InferOutput<typeof Standing>;

export function standingOf(health: Health): Standing {
  const { value, max } = health;
  const state = value === 0 ? 'down' : value >= max ? 'unhurt' : 2 * value > max ? 'hurt' : 'badly hurt';
  return { health: { value, max }, state };
}

export function fullHealth(max: number): Health {
  return { value: Math.max(1, max), max: Math.max(1, max) };
}

/** The health in the counter that a sheet marks for it, if it marks one. */
export function countedHealth({ counters, healthId }: CommonSheet): Health | null {
  const counter = byId(counters, healthId);
  return counter ? { value: Math.max(0, counter.value), max: Math.max(1, counter.max, counter.value) } : null;
}
