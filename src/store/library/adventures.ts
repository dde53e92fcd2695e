import type { Adventure } from '../../table/adventure/adventure';
import { type ImportPlan, type OnClash, planImport } from '../../table/adventure/plan';
import { requireSmallAdventure } from '../../table/adventure/read';
import { writeAdventure } from '../../table/adventure/write';
import { counted } from '../../table/log/phrases';
import { presentFoes } from '../../table/model/fight';
import { LIMITS } from '../../table/model/limits';
import { nameOf } from '../../table/model/names';
import { refuse } from '../../table/model/refusal';
import { withCurrentNames } from '../../table/scenes/current-names';
import { adventureTable } from '../../table/setup/adventure-table';
import type { View } from '../../table/view';
import { tablePath } from '../device/route';
import { download, fileName } from '../device/save-file';
import { Attachments } from '../table/attachments';
import { Pages } from '../table/pages';
import { Rulebooks } from '../table/rulebooks';
import { TableStore } from '../table/table-store';
import { Library } from './library';
import { NewTables } from './new-tables';

/** Brings adventures to this device's tables, and takes the open table's out as a file. */
export class Adventures extends TableStore {
  readonly #library = this.stores.get(Library);

  plan(adventure: Adventure, view: View, onClash: OnClash): ImportPlan {
    return planImport(adventure, view, onClash, this.stores.surroundings.random);
  }

  /** Gives the path of its first page, unless it was refused. */
  async startTable(adventure: Adventure): Promise<string | undefined> {
    const rulebook = await this.stores.get(Rulebooks).of(adventure.setting.game);
    const id = await this.stores.get(NewTables).store((random) => [adventureTable(rulebook, adventure, random)]);
    return id && tablePath(id, '/scene');
  }

  /** Gives the path of its first page, unless it was refused. */
  async addTo(tableId: string, title: string, { intent, firstPageId }: ImportPlan): Promise<string | undefined> {
    if (!(await this.#library.sendUndoable(tableId, intent, `${nameOf({ name: title })} was imported.`)))
      return undefined;
    if (firstPageId) this.stores.get(Pages).turnTo(firstPageId, tableId);
    return tablePath(tableId, '/scene');
  }

  /** Pictures are left out if they would make the file too large to import. */
  save(): Promise<void> {
    return this.notices.guarded(async () => {
      const { view } = this;
      if (!view?.gm) return;
      const adventure = await this.#gather(view, view.gm);
      const fileOf = (written: Adventure): Blob => new Blob([writeAdventure(written)], { type: 'text/markdown' });
      const whole = fileOf(adventure);
      const file =
        whole.size <= LIMITS.adventureBytes
          ? whole
          : fileOf({
              ...adventure,
              pages: adventure.pages.map((page) => ({ ...page, picture: null })),
              characters: adventure.characters.map((each) => ({ ...each, portrait: null })),
            });
      requireSmallAdventure(file.size);
      download(this.page, file, fileName(view.name, '.md'));
      const contents = `${counted(adventure.pages.length, 'page')} and ${counted(adventure.characters.length, 'NPC')}`;
      this.notices.tell(
        `Downloading ${contents}${file === whole ? '' : `, without the pictures: they would take the file past ${LIMITS.adventureBytes / 1e6} MB`}.`,
      );
    });
  }

  async #gather(view: View, gm: NonNullable<View['gm']>): Promise<Adventure> {
    const attachments = this.stores.get(Attachments);
    const texts = await Promise.all(
      gm.pages.map(async ({ textId }) =>
        textId ? ((await attachments.read(textId)) ?? refuse('pageUnreadable')) : '',
      ),
    );
    const pages = gm.pages.map(async ({ title, pictureId }, at) => ({
      title,
      text: withCurrentNames(texts[at] ?? '', view, texts),
      picture: await attachments.read(pictureId),
    }));
    const characters = view.roster
      .filter(({ npc }) => npc)
      .map(async (member) => ({
        sheet: (await this.table.sheet(member.id)) ?? refuse('sheetUnreadable', { name: nameOf(member) }),
        npc: true,
        group: member.group,
        portrait: await attachments.portraitOf(member.id),
      }));
    return {
      title: view.name,
      setting:
        view.game === 'cards'
          ? { game: view.game, deck: view.deck, attributes: view.attributes.map(({ name }) => name) }
          : { game: view.game },
      characters: await Promise.all(characters),
      pages: await Promise.all(pages),
      encounters: gm.encounters.map((each) => ({ name: each.name, foes: presentFoes(each, view.roster) })),
    };
  }
}
