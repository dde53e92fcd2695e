import type { OnProgress } from '../../storage/database/record-lists';
import { characterLink } from '../../storage/files/character-link';
import { characterFile } from '../../storage/files/file-format';
import { journalAfter, journalOf } from '../../storage/files/journal';
import { entriesFor, type Entry } from '../../table/entry';
import { type LogPage, WHOLE_LOG } from '../../table/log-query';
import { nameOf } from '../../table/model/names';
import { refuse } from '../../table/model/refusal';
import type { Traveller } from '../../table/traveller';
import { Address } from '../device/address';
import { LongWork } from '../device/long-work';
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
    const save = async (onProgress: OnProgress): Promise<void> => {
      // The log is read from its end. The oldest entry so far waits, since its heading depends on the one before it.
      const parts: Blob[] = [];
      let waiting: Entry[] = [];
      let newest: number | undefined;
      let before: number | null = null;
      let page: LogPage;
      do {
        page = await connection.readLog({ ...WHOLE_LOG, before });
        if (page.cutShort) refuse('link', 'The journal needs the GM’s device, and you are cut off from it.');
        const told =
          reader === 'players' ? entriesFor(page.entries, { role: 'player', characterId: null }) : page.entries;
        const [oldest, ...later] = [...waiting, ...told].reverse();
        parts.push(new Blob([journalAfter(oldest, later)]));
        waiting = oldest ? [oldest] : [];
        newest ??= page.entries[0]?.id;
        before = page.entries.at(-1)?.id ?? null;
        if (newest && before) onProgress(1 - before / newest);
      } while (page.more);
      download(
        this.page,
        new Blob([journalOf(nameOf(view), waiting), ...parts.reverse()], { type: 'text/markdown' }),
        fileName(view.name, reader === 'players' ? '-players-journal.md' : '-journal.md'),
      );
    };
    await this.notices.guarded(() =>
      this.stores
        .get(LongWork)
        .run(`journal ${view.id} ${JSON.stringify(view.seat)} ${reader}`, 'Writing the journal', save),
    );
  }
}
