import type { List } from '../../table/commands/characters/sheet-edits';
import type { CounterChange } from '../../table/model/counter';
import { fullHealth } from '../../table/model/health';
import { LIMITS } from '../../table/model/limits';
import { nameOf } from '../../table/model/names';
import type { Counter } from '../../table/model/sheet';
import { patchBetween } from '../../table/model/text-patch';
import { remembered } from '../device/remembered';
import { TableStore } from './table-store';

/** Where a field is: on a character's sheet, or in one of its rows. */
export interface FieldHolder {
  characterId: string;
  row: { list: List; id: string } | null;
}

export class Sheets extends TableStore {
  /** Counters that were switched off, by table, character and id. */
  readonly #switchedOff = remembered<Partial<Record<string, Counter>>>(
    'saga-table:switched-off',
    () => this.page.sessionStorage,
    {},
  );

  edit({ characterId, row }: FieldHolder, field: string, value: unknown): Promise<boolean> {
    return this.send({ type: 'edit', characterId, row, field, value });
  }

  editText({ characterId, row }: FieldHolder, field: string, old: string, next: string): Promise<boolean> {
    return this.send({ type: 'editText', characterId, row, field, patch: patchBetween(old, next) });
  }

  /** Changes a counter on a sheet or, given a fighter, for that copy of an NPC alone. */
  count(characterId: string, change: CounterChange, fighterId?: string): Promise<boolean> {
    return this.send(
      fighterId ? { type: 'countForFighter', fighterId, ...change } : { type: 'count', characterId, ...change },
    );
  }

  setCounter(characterId: string, counter: Counter, figure: 'value' | 'max', amount: number): Promise<boolean> {
    const intent = { type: 'setCounter', characterId, counterId: counter.id, figure, amount } as const;
    return figure === 'value' && counter.max > 0 && amount > counter.max
      ? this.sendUndoable(intent, `The maximum of ${nameOf(counter)} was raised to ${amount}.`)
      : this.send(intent);
  }

  /** Adds or removes a counter that a tick stands for. One that comes back is as it was left, and not refilled. */
  switchCounter(characterId: string, counter: Counter, on: boolean): Promise<boolean> {
    const key = [this.view?.id, characterId, counter.id].join('/');
    if (on) return this.insertRow(characterId, 'counters', 0, this.#switchedOff.getState()[key] ?? counter);
    this.#switchedOff.setState({ [key]: counter });
    return this.removeRow(characterId, 'counters', counter);
  }

  fillRow(characterId: string, list: List, rowId: string, fields: object): Promise<boolean> {
    return this.send({ type: 'fillRow', characterId, list, rowId, fields: { ...fields } });
  }

  appendRow(characterId: string, list: List, fields: object): Promise<boolean> {
    return this.insertRow(characterId, list, LIMITS.rows, { ...fields, id: this.newId() });
  }

  /** The names of the skills in use at the table, as far as this seat may know. */
  async skillsInUse(): Promise<string[]> {
    return (await this.notices.guarded(() => this.table.state.getState().connection?.readSkills())) ?? [];
  }

  /** Gives the new row's id at once, so that the row can take the focus as it appears. */
  addRow(characterId: string, list: List, index: number, blank: object): string {
    const row = { ...blank, id: this.newId(), name: '' };
    void this.insertRow(characterId, list, index, row);
    return row.id;
  }

  insertRow(characterId: string, list: List, index: number, row: object): Promise<boolean> {
    return this.send({ type: 'addRow', characterId, list, index, row });
  }

  async addHealth(characterId: string, max: number): Promise<void> {
    const row = { id: this.newId(), name: 'Health', ...fullHealth(max) };
    if (await this.insertRow(characterId, 'counters', LIMITS.rows, row))
      await this.edit({ characterId, row: null }, 'healthId', row.id);
  }

  removeRow(characterId: string, list: List, row: { id: string; name: string }): Promise<boolean> {
    return this.sendUndoable({ type: 'removeRow', characterId, list, rowId: row.id }, `${nameOf(row)} was removed.`);
  }
}
