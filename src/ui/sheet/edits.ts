import type { FieldHolder, Sheets } from '../../store/table/sheets';

/** Gives the function that saves one field of a sheet or of a row. */
export type FieldSaver<T> = <K extends keyof T & string>(field: K) => (value: T[K]) => Promise<boolean>;

export function saver<T>(sheets: Sheets, characterId: string, row: FieldHolder['row'] = null): FieldSaver<T> {
  return (field) => (value) => sheets.edit({ characterId, row }, field, value);
}
