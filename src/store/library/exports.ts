import { characterLink } from '../../storage/files/character-link';
import { characterFile } from '../../storage/files/file-format';
import { journalOf } from '../../storage/files/journal';
import { entriesFor, type Entry } from '../../table/entry';
import { type LogPage, WHOLE_LOG } from '../../table/log-query';
import { nameOf } from '../../table/model/names';
import { refuse } from '../../table/model/refusal';
import type { Traveller } from '../../table/traveller';
import { Address } from '../device/address';
import { download, fileName } from '../device/save-file';
import { TableStore } from '../table/table-store';

/** Takes a character or the journal out of the open table. */
export class Exports extends TableStore {
  saveCharacter(character: Traveller): void {
    const text = JSON.stringify(characterFile(character), null, 2);
    download(this.page, new Blob([text], { type: 'application/json' }), fileName(nameOf(character.sheet), '.json'));
  }

  linkTo(character: Traveller, origin: string): Promise<string> {
    return characterLink(this.stores.get(Address).home(origin), character);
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
