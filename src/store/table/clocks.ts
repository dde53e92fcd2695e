import type { Clock } from '../../table/model/clock';
import { nameOf } from '../../table/model/names';
import { TableStore } from './table-store';

export class Clocks extends TableStore {
  start(clock: Omit<Clock, 'id'>): Promise<boolean> {
    return this.send({ type: 'addClock', clock: { ...clock, id: this.newId() } });
  }

  change(clockId: string, changes: Partial<Pick<Clock, 'name' | 'size' | 'hidden'>>): Promise<boolean> {
    return this.send({ type: 'changeClock', clockId, changes });
  }

  fill(clockId: string, by: number): Promise<boolean> {
    return this.send({ type: 'fillClock', clockId, by });
  }

  remove(clock: Clock): Promise<boolean> {
    return this.sendUndoable({ type: 'removeClock', clockId: clock.id }, `${nameOf(clock)} was removed.`);
  }
}
