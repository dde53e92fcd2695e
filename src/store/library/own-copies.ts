import * as v from 'valibot';
import type { PortableCharacter } from '../../table/characters/portable';
import { fingerprint } from '../../table/model/fingerprint';
import { byId } from '../../table/model/ids';
import { copyName } from '../../table/model/names';
import { withHouseRules } from '../../table/setup/house-rules';
import { tableAround } from '../../table/setup/new-tables';
import { SheetSchema } from '../../table/sheet';
import { Address } from '../device/address';
import { tablePath } from '../device/route';
import { Store } from '../stores';
import { OpenTable } from '../table/open-table';
import { Library } from './library';
import { NewTables } from './new-tables';

/** The copies that a guest keeps of their character, at a table on their own device. */
export class OwnCopies extends Store {
  readonly #library = this.stores.get(Library);

  /**
   * Gives the copy's path. Its ids are made from the character, so a second tap finds the first copy. A character who
   * has changed since joins the same table, and nothing that was played there is replaced.
   */
  async keep(character: PortableCharacter): Promise<string | null> {
    const { route } = this.stores.get(Address).state.getState();
    const { sheet, wounds, trumps } = character;
    const tableId = fingerprint(['invite' in route && route.invite.room, sheet.id, trumps]);
    const id = fingerprint([v.parse(SheetSchema, sheet), wounds]);
    await this.#library.load();
    const known = byId(this.#library.state.getState().tables ?? [], tableId);
    if (known?.binned) await this.#library.restore(tableId);
    const copy = { ...character, sheet: { ...sheet, id } };
    const kept = await (known ? this.#add(tableId, copy) : this.#create(tableId, copy));
    return kept ? tablePath(tableId, `/sheet/${id}`) : null;
  }

  #create(id: string, copy: PortableCharacter): Promise<unknown> {
    const { view } = this.stores.get(OpenTable).state.getState();
    return this.stores.get(NewTables).store((random) => {
      const records = tableAround(copy, random);
      const table = view ? withHouseRules(records.table, view) : records.table;
      return [{ ...records, table: { ...table, id } }];
    });
  }

  async #add(tableId: string, { sheet, wounds, portrait }: PortableCharacter): Promise<unknown> {
    const view = await this.#library.viewOf(tableId);
    if (byId(view?.roster ?? [], sheet.id)) return true;
    if (byId(view?.gm?.bin ?? [], sheet.id)) return this.#library.restoreCharacter(tableId, sheet.id);
    const name = view?.roster.some((member) => member.name === sheet.name) ? copyName(sheet.name) : sheet.name;
    return this.#library.addCharacter(tableId, { ...sheet, name }, { wounds, portrait }, sheet.id);
  }
}
