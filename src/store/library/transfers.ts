import { fitSheet, suggestMapping } from '../../table/cards/model/sheet';
import { counted } from '../../table/log/phrases';
import { type Encounter, presentFoes } from '../../table/model/fight';
import { nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import type { View } from '../../table/view';
import { Attachments } from '../table/attachments';
import { TableStore } from '../table/table-store';
import { Library } from './library';

/** Copies characters to another table on this device, or updates the ones that it has. */
export class Transfers extends TableStore {
  readonly #library = this.stores.get(Library);

  /** Copies NPCs of the open table, and encounters with the NPCs in them, all or none. */
  async copy(tableId: string, npcIds: readonly string[], chosen: readonly Encounter[]): Promise<boolean> {
    const [from, to] = [this.view, await this.#library.viewOf(tableId)];
    if (!from || !to) return false;
    const encounters = chosen.map((encounter) => ({ ...encounter, foes: presentFoes(encounter, from.roster) }));
    const wanted = new Set([...npcIds, ...encounters.flatMap(({ foes }) => foes.map(({ id }) => id))]);
    const members = from.roster.filter(({ id, npc }) => npc && wanted.has(id));
    const read = await Promise.all(
      members.map(async ({ id, group }) => ({
        sheet: await this.table.sheet(id),
        group,
        portrait: await this.stores.get(Attachments).portraitOf(id),
      })),
    );
    const npcs = read.flatMap(({ sheet, ...rest }) => (sheet ? { sheet: fittedTo(to, sheet), ...rest } : []));
    if (npcs.length < members.length) {
      this.notices.complain('A sheet cannot be read, so nothing was copied.');
      return false;
    }
    if (!(await this.#library.send(tableId, { type: 'addCopies', npcs, encounters }))) return false;
    const what = `${chosen.length > 0 ? `${counted(chosen.length, 'encounter')} and ` : ''}${counted(npcs.length, 'NPC')}`;
    this.notices.tell(`Copied ${what} to ${nameOf(to)}.`);
    return true;
  }

  /** Replaces the sheet that has this one's id. */
  update(tableId: string, sheet: Sheet): Promise<boolean> {
    return this.#library.sendUndoable(tableId, { type: 'updateCharacter', sheet }, `${nameOf(sheet)} was updated.`);
  }
}

/** Under another deck, each attribute takes the value of the one most like it. */
function fittedTo(view: View, sheet: Sheet): Sheet {
  if (sheet.game !== 'cards' || view.game !== 'cards') return sheet;
  return fitSheet(sheet, view.attributes, suggestMapping(sheet.attributes, view.attributes));
}
