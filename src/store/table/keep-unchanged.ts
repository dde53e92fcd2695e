const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** `next`, in which every part that equals its place in `known` is `known`'s own, so that React can skip it. */
export function keepUnchanged<T>(known: unknown, next: T): T {
  if (!isRecord(known) || !isRecord(next) || Array.isArray(known) !== Array.isArray(next)) return next;
  const parts = Object.entries(next).map(([key, part]) => [key, keepUnchanged(known[key], part)] as const);
  if (parts.length === Object.keys(known).length && parts.every(([key, part]) => key in known && part === known[key]))
    return known as T;
  return (Array.isArray(next) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as T;
}
