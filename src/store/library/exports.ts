import { characterLink } from '../../storage/files/character-link';
import { characterFile } from '../../storage/files/file-format';
import { journalOf } from '../../storage/files/journal';
import { fitSheet } from '../../table/cards/model/sheet';
import { entriesFor, type Entry } from '../../table/entry';
import { type LogPage, WHOLE_LOG } from '../../table/log-query';
import { nameOf } from '../../table/model/names';
import { refuse } from '../../table/model/refusal';
import { tableAround } from '../../table/new-tables';
import type { Sheet } from '../../table/sheet';
import { Address } from '../device/address';
import { download, fileName } from '../device/save-file';
import { TableStore } from '../table/table-store';
import { NewTables } from './new-tables';

/** Takes a character or the journal out of the open table. */
export class Exports extends TableStore {
  /** A card sheet leaves with the names that this table gives its attributes. */
  #forTravel(sheet: Sheet): Sheet {
    return sheet.game === 'cards' && this.view?.game === 'cards' ? fitSheet(sheet, this.view.attributes) : sheet;
  }

  copyToOwnTable(sheet: Sheet): Promise<string | undefined> {
    return this.stores.get(NewTables).store((random) => [tableAround(this.#forTravel(sheet), random)]);
  }

  saveCharacter(sheet: Sheet): void {
    const text = JSON.stringify(characterFile(this.#forTravel(sheet)), null, 2);
    download(this.page, new Blob([text], { type: 'application/json' }), fileName(nameOf(sheet), '.json'));
  }

  linkTo(sheet: Sheet): Promise<string> {
    return characterLink(this.stores.get(Address).home(), this.#forTravel(sheet));
  }

  /** The journal holds the log as this seat sees it, or as the players do. */
  async saveJournal(reader: 'self' | 'players' = 'self'): Promise<void> {
    const { connection, view } = this.table.state.getState();
    if (!connection || !view) return;
    await this.notices.guarded(async () => {
      const entries: Entry[] = [];
      let page: LogPage;
      do {
        page = await connection.readLog({ ...WHOLE_LOG, before: entries.at(-1)?.id ?? null });
        if (page.cutShort) refuse('link', 'The journal needs the GM’s device, and you are cut off from it.');
        entries.push(...page.entries);
      } while (page.more);
      const told = reader === 'players' ? entriesFor(entries, { role: 'player', characterId: null }) : entries;
      download(
        this.page,
        new Blob([journalOf(nameOf(view), told.reverse())], { type: 'text/markdown' }),
        fileName(view.name, reader === 'players' ? '-players-journal.md' : '-journal.md'),
      );
    });
  }
}
