/** Copies the named fields alone, so that a field added to a record stays secret until a view names it. */
export function pick<T, K extends keyof T>(record: T, ...names: K[]): Pick<T, K> {
  const held = names.filter((name) => record[name] !== undefined);
  return Object.fromEntries(held.map((name) => [name, record[name]])) as Pick<T, K>;
}

export function pickEach<T, K extends keyof T>(records: readonly T[], ...names: K[]): Pick<T, K>[] {
  return records.map((record) => pick(record, ...names));
}
