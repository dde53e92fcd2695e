import type { DeckId } from '../../rules/cards/decks';
import type { Random } from '../../rules/random';
import { addTables } from '../../storage/database/tables';
import type { SampleId } from '../../table/content/adventures/samples';
import type { Game } from '../../table/model/game';
import type { Records } from '../../table/records';
import { loadSample } from '../../table/setup/load-sample';
import { starterTable } from '../../table/setup/new-tables';
import { Downloads } from '../device/downloads';
import { Notices } from '../device/notices';
import { Store } from '../stores';

/** Adds tables to this device. Each verb gives the first new table's id, or undefined if storing failed. */
export class NewTables extends Store {
  async store(tables: (random: Random) => readonly Records[]): Promise<string | undefined> {
    const { database, random } = this.stores.surroundings;
    const ids = await this.stores.get(Notices).guarded(() => addTables(database, random, tables(random)));
    this.askToKeep();
    return ids?.[0];
  }

  /** Without this, a browser may clear the site's data to make room. Plain http and some builds of WebKit lack it. */
  askToKeep(): void {
    if ('storage' in this.page.navigator) void this.page.navigator.storage.persist();
  }

  /** Starts a sample's downloads before it is asked for. If they fail, `createSample` says so. */
  fetchSample(id: SampleId): void {
    loadSample(id).catch(() => undefined);
  }

  async createSample(id: SampleId): Promise<string | undefined> {
    const tableOf = await this.stores.get(Downloads).need(() => loadSample(id));
    return this.store((random) => [tableOf(random)]);
  }

  create(game: Game, name: string, deck?: DeckId): Promise<string | undefined> {
    return this.store((random) => [starterTable(game, name, random, deck)]);
  }
}
