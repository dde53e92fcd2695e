import { partedAt } from '../../storage/database/custody';
import type { Entry } from '../../table/entry';
import { nameOf } from '../../table/model/names';
import { Store } from '../stores';
import { Library, type TableSummary } from './library';

/** What one of two copies of a table has. */
export interface Copy {
  table: TableSummary;
  /** It came from the other device. */
  arrived: boolean;
  /** How many changes it has had since the two were alike. Null if that is not known. */
  changes: number | null;
  /** Its latest entries that the other lacks, newest first. */
  latest: Entry[];
}

export interface Comparison {
  copies: Copy[];
  /** The heroes whose sheets differ, or whom only one copy has. */
  heroes: string[];
}

const ENTRIES_SHOWN = 3;

/** Compares two copies of a table that were both played. */
export class Copies extends Store {
  readonly #library = this.stores.get(Library);

  /** Gives one copy if the other has been erased. */
  async compare(tableId: string, rivalId: string): Promise<Comparison> {
    await this.#library.load();
    const tables = (this.#library.state.getState().tables ?? []).filter(({ id }) => id === tableId || id === rivalId);
    const [a, b] = tables;
    const parted = a && b && partedAt(a.custody.lineage, b.custody.lineage);
    const logs = await Promise.all(tables.map(({ id }) => this.#library.latestAt(id)));
    const copies = tables.map((table, index) => {
      const theirs = new Set(logs[1 - index]?.map((entry) => JSON.stringify(entry)));
      return {
        table,
        arrived: table.custody.state === 'arrived',
        changes: parted === undefined ? null : table.revision - parted,
        latest: (logs[index] ?? []).filter((entry) => !theirs.has(JSON.stringify(entry))).slice(0, ENTRIES_SHOWN),
      };
    });
    return { copies, heroes: a && b ? await this.#differingHeroes([a.id, b.id]) : [] };
  }

  async #differingHeroes(tableIds: string[]): Promise<string[]> {
    const views = await Promise.all(tableIds.map((id) => this.#library.viewOf(id)));
    const rosters = views.map((view) => view?.roster.filter(({ npc }) => !npc) ?? []);
    const names: string[] = [];
    for (const [id, name] of new Map(rosters.flat().map((hero) => [hero.id, nameOf(hero)]))) {
      const inBoth = rosters.every((roster) => roster.some((hero) => hero.id === id));
      const sheets = inBoth ? await Promise.all(tableIds.map((tableId) => this.#library.sheetAt(tableId, id))) : [];
      if (!inBoth || JSON.stringify(sheets[0]) !== JSON.stringify(sheets[1])) names.push(name);
    }
    return names;
  }
}
