import type { PortableCharacter } from '../../table/characters/portable';
import { copyName, nameOf } from '../../table/model/names';
import { type Mark, type MemberSummary, npcNamed } from '../../table/model/roster';
import type { Tier } from '../../table/model/tier';
import { npcSheet, type Sheet, starterSheet } from '../../table/sheet';
import { Attachments } from './attachments';
import { TableStore } from './table-store';

export class Roster extends TableStore {
  /** Adds a character as a new one, and gives their id. */
  async add(
    sheet: Sheet,
    npc: boolean = false,
    { wounds, portrait }: Partial<PortableCharacter> = {},
  ): Promise<string | null> {
    const id = this.newId();
    return (await this.send({ type: 'addCharacter', sheet: { ...sheet, id }, npc, wounds, portrait })) ? id : null;
  }

  /** Adds all of these as new characters or none, offers Undo, and gives their ids. */
  async addMany(given: Sheet[], npc: boolean, groups: string[] = []): Promise<string[] | null> {
    const sheets = given.map((sheet) => ({ ...sheet, id: this.newId() }));
    const who = sheets.length === 1 && sheets[0] ? `${nameOf(sheets[0])} was` : `${sheets.length} characters were`;
    const saved = await this.sendUndoable({ type: 'addCharacters', sheets, groups, npc }, `${who} added.`);
    return saved ? sheets.map(({ id }) => id) : null;
  }

  async addStarter(npc: boolean, name: string = npc ? 'New NPC' : 'New character'): Promise<string | null> {
    return this.view && this.add((npc ? npcSheet : starterSheet)(this.view, 'starter', name), npc);
  }

  async addNpc(tier: Tier): Promise<string | null> {
    return this.view && this.add(npcSheet(this.view, 'starter', 'New NPC', tier), true);
  }

  /** Gives the id of the NPC of this name, who is added only if the table has none. */
  async addFoe(sheet: Sheet): Promise<string | null> {
    return npcNamed(this.view?.roster ?? [], sheet.name)?.id ?? (await this.addMany([sheet], true))?.[0] ?? null;
  }

  async duplicate({ id, npc }: MemberSummary): Promise<void> {
    const sheet = await this.table.sheet(id);
    const portrait = await this.stores.get(Attachments).portraitOf(id);
    if (sheet) await this.add({ ...sheet, name: copyName(sheet.name) }, npc, { portrait });
  }

  mark(characterId: string, mark: Mark, value: boolean): Promise<boolean> {
    return this.send({ type: 'mark', characterId, mark, value });
  }

  erase(characterId: string): Promise<boolean> {
    return this.send({ type: 'eraseCharacter', characterId });
  }

  remove(member: MemberSummary): Promise<boolean> {
    const intent = { type: 'mark', characterId: member.id, mark: 'binned', value: true } as const;
    return this.sendUndoable(intent, `${nameOf(member)} is in the bin.`);
  }
}
