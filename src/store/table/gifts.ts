import type { Gift } from '../../table/commands/characters/give';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { TableStore } from './table-store';

export class Gifts extends TableStore {
  give(fromId: string | null, toId: string, gift: Gift): Promise<boolean> {
    const hero = byId(this.view?.roster ?? [], toId);
    const what = `${gift.kind === 'counter' ? `${gift.amount} ` : ''}${gift.name.trim()}`;
    return this.sendUndoable({ type: 'give', fromId, toId, gift }, `${hero ? nameOf(hero) : 'They'} got ${what}.`);
  }
}
