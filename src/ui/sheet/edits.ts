import { send } from '../../store/table';
import type { List } from '../../table/sheet-edit';

/** Gives the function that saves one field of a sheet or of a row. */
export type FieldSaver<T> = <K extends keyof T & string>(field: K) => (value: T[K]) => Promise<boolean>;

export function saver<T>(characterId: string, row: { list: List; id: string } | null = null): FieldSaver<T> {
  return (field) => (value) => send({ type: 'edit', characterId, row, field, value });
}
