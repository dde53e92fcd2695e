import * as v from 'valibot';
import { Count } from './primitives';

const Segment = v.pipe(v.string(), v.notValue('__proto__'));

/** One value that was replaced. A value that was added has no `before`, and one that was removed no `after`. */
export const Difference = v.object({
  /** Fields by name, and a list's rows by id. A list of ids has each id as a row. */
  path: v.array(Segment),
  before: v.optional(v.unknown()),
  after: v.optional(v.unknown()),
  /** Where a removed row was. */
  index: v.optional(Count),
});
export type Difference = v.InferOutput<typeof Difference>;

/** Ends the path of a change in the order of a list's rows. */
export const ORDER = '#order';

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const idOf = (row: unknown): unknown => (isFields(row) ? row.id : row);

/** A list by its rows' ids, or null unless each row has one of its own. */
function rowsIn(list: unknown): Map<string, unknown> | null {
  if (!Array.isArray(list)) return null;
  const rows = new Map<string, unknown>();
  for (const row of list) {
    const id = idOf(row);
    if (typeof id !== 'string' || rows.has(id)) return null;
    rows.set(id, row);
  }
  return rows;
}

/** Whether two values hold the same data. */
export function same(a: unknown, b: unknown): boolean {
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((each, at) => same(each, b[at]));
  if (!isFields(a) || !isFields(b)) return a === b;
  for (const key in a) if (!same(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

function rowDifferences(old: Map<string, unknown>, now: Map<string, unknown>, path: string[]): Difference[] {
  const before = [...old.keys()].filter((id) => now.has(id));
  const after = [...now.keys()].filter((id) => old.has(id));
  return [
    ...[...now].flatMap(([id, row]) => differencesBetween(old.get(id), row, [...path, id])),
    ...(same(before, after) ? [] : [{ path: [...path, ORDER], before, after }]),
    ...[...old].flatMap(([id, row], index) => (now.has(id) ? [] : { path: [...path, id], before: row, index })),
  ];
}

/** The smallest parts that differ, so that a later change to another part does not get in the way of putting them back. */
export function differencesBetween(before: unknown, after: unknown, path: string[]): Difference[] {
  if (same(before, after)) return [];
  if (isFields(before) && isFields(after) && before.id === after.id && before.kind === after.kind)
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      differencesBetween(before[key], after[key], [...path, key]),
    );
  const [old, now] = [rowsIn(before), rowsIn(after)];
  return old && now ? rowDifferences(old, now, path) : [{ path, before, after }];
}

function valueAt(root: unknown, path: readonly string[]): unknown {
  return path.reduce((holder, key) => {
    if (Array.isArray(holder)) return holder.find((row) => idOf(row) === key);
    return isFields(holder) && Object.hasOwn(holder, key) ? holder[key] : undefined;
  }, root);
}

/** Puts the rows that `order` names into that order, among the places that they now hold. */
function reorder(rows: unknown[], order: unknown): void {
  const ids: unknown[] = Array.isArray(order) ? order : [];
  const named = ids.flatMap((id) => rows.filter((row) => idOf(row) === id));
  rows.forEach((row, at) => (rows[at] = ids.includes(idOf(row)) ? named.shift() : row));
}

/** Whether what a difference wrote is still there. An order can always go back. */
export function stillHolds(root: object, { path, after }: Difference): boolean {
  const holder = valueAt(root, path.slice(0, -1));
  if (path.at(-1) === ORDER) return Array.isArray(holder);
  return typeof holder === 'object' && holder !== null && same(valueAt(holder, path.slice(-1)), after);
}

/** Writes back what a difference replaced, unless it has been changed again since. */
export function revert(root: object, difference: Difference): void {
  if (stillHolds(root, difference)) overwrite(root, difference);
}

/** A copy with each of some differences reverted. */
export function reverted<T extends object>(root: T, differences: readonly Difference[]): T {
  const copy = structuredClone(root);
  for (const difference of differences) revert(copy, difference);
  return copy;
}

/** Writes back what a difference replaced, whatever is there now. */
export function overwrite(root: object, difference: Difference): void {
  const { path, index } = difference;
  const [holder, key = ''] = [valueAt(root, path.slice(0, -1)), path.at(-1)];
  const before: unknown = structuredClone(difference.before);
  if (Array.isArray(holder)) {
    if (key === ORDER) return reorder(holder, before);
    const at = holder.findIndex((row) => idOf(row) === key);
    holder.splice(at < 0 ? (index ?? holder.length) : at, at < 0 ? 0 : 1, ...(before === undefined ? [] : [before]));
  } else if (isFields(holder)) {
    if (before === undefined) Reflect.deleteProperty(holder, key);
    else holder[key] = before;
  }
}

/** Whether a difference lies under any of some paths, in which `*` stands for any row. */
export function isUnder({ path }: Difference, ...patterns: readonly string[]): boolean {
  return patterns.some((pattern) => pattern.split('/').every((key, at) => key === '*' || key === path[at]));
}
