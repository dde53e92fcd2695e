import * as v from 'valibot';
import { byId } from './ids';
import { clamp, LIMITS } from './limits';
import { Id, Name, rowsOf, whole } from './primitives';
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

/** The health in the counter that a sheet marks for it, if any. One with no maximum is full at the `most` it has held. */
export function countedHealth({ counters, healthId }: CommonSheet, most: number = 0): Health | null {
  const counter = byId(counters, healthId);
  return counter ? { value: Math.max(0, counter.value), max: Math.max(1, counter.max || most, counter.value) } : null;
}

/** What a fighter's health is worked out from. A hero's outlasts the fight, so that a late correction still comes out right. */
export const HealthLedger = v.object({
  /** The fighter's. */
  id: Id,
  start: whole(0, LIMITS.counter),
  max: Health.entries.max,
  /** Damage, or below 0 healing, in order. A row's id is that of the entry that caused it, if one did. */
  changes: rowsOf(v.object({ id: Name, damage: whole(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER) })),
});
export type HealthLedger = v.InferOutput<typeof HealthLedger>;

export function newLedger(id: string, { value, max }: Health): HealthLedger {
  return { id, start: value, max, changes: [] };
}

export function healthIn({ start, max, changes }: HealthLedger): Health {
  return { value: changes.reduce((value, { damage }) => clamp(value - damage, 0, max), Math.min(start, max)), max };
}

export function healthOf({ health }: { health: readonly HealthLedger[] }, fighterId: string): Health {
  const ledger = byId(health, fighterId);
  return ledger ? healthIn(ledger) : { value: 0, max: 1 };
}

/** Tells who is not down. */
export function standingAt(table: { health: readonly HealthLedger[] }): (fighter: { id: string }) => boolean {
  return ({ id }) => healthOf(table, id).value > 0;
}
