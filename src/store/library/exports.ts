import type { OnProgress } from '../../storage/database/record-lists';
import { characterLink } from '../../storage/files/character-link';
import { journalAfter, journalOf } from '../../storage/files/journal';
import type { PortableCharacter } from '../../table/characters/portable';
import { entriesFor, type Entry } from '../../table/entry';
import { withGroups } from '../../table/journal/group-test';
import { nameOf } from '../../table/model/names';
import { Address } from '../device/address';
import { LongWork } from '../device/long-work';
import { download, fileName } from '../device/save-file';
import { pagesOf } from '../table/log-pages';
import type { SessionSpan } from '../table/sessions';
import { TableStore } from '../table/table-store';

/** Takes a character or the journal out of the open table. */
export class Exports extends TableStore {
  linkTo(character: PortableCharacter, origin: string): Promise<string> {
    return characterLink(this.stores.get(Address).home(origin), character);
  }

  /** The journal holds the log as this seat sees it, or as the players do: all of it, or one session. */
  async saveJournal(reader: 'self' | 'players' = 'self', span?: SessionSpan): Promise<void> {
    const { connection, view } = this.table.state.getState();
    if (!connection || !view) return;
    const save = async (onProgress: OnProgress): Promise<void> => {
      // Pages of the log come newest first. Whether an entry gets a date heading depends on the entry before it, so
      // each page's oldest entry is held back until the next page comes.
      const parts: Blob[] = [];
      let waiting: Entry[] = [];
      let newest: number | undefined;
      const { after, upTo } = span ?? { after: 0, upTo: null };
      for await (const entries of pagesOf(connection, { after, upTo })) {
        const visible = reader === 'players' ? entriesFor(entries, { role: 'player', characterId: null }) : entries;
        const [oldest = [], ...later] = withGroups([...visible.toReversed(), ...waiting]);
        parts.push(new Blob([journalAfter(oldest[0], later.flat())]));
        waiting = oldest;
        newest ??= entries[0]?.id;
        if (newest) onProgress((newest - (entries.at(-1)?.id ?? after)) / (newest - after));
      }
      const title = span ? `${nameOf(view)}, session ${span.session}` : nameOf(view);
      download(
        this.page,
        new Blob([journalOf(title, waiting), ...parts.reverse()], { type: 'text/markdown' }),
        fileName(span ? title : view.name, reader === 'players' ? '-players-journal.md' : '-journal.md'),
      );
    };
    const key = `journal ${view.id} ${JSON.stringify(view.seat)} ${reader} ${span?.session ?? ''}`;
    await this.notices.guarded(() => this.stores.get(LongWork).run(key, 'Writing the journal', save));
  }
}
