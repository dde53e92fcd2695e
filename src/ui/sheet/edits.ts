import type { FieldHolder, Sheets } from '../../store/table/sheets';
import type { SaveChange } from '../controls/SharedText';

/** Gives the function that saves one field of a sheet or of a row. */
export type FieldSaver<T> = <K extends keyof T & string>(field: K) => (value: T[K]) => Promise<boolean>;

export function saver<T>(sheets: Sheets, characterId: string, row: FieldHolder['row'] = null): FieldSaver<T> {
  return (field) => (value) => sheets.edit({ characterId, row }, field, value);
}

export function textSaver(
  sheets: Sheets,
  characterId: string,
  row: FieldHolder['row'] = null,
): (field: 'name' | 'concept' | 'notes' | 'description') => SaveChange {
  return (field) => (old, next) => sheets.editText({ characterId, row }, field, old, next);
}
