import type { DeckId } from '../../rules/cards/decks';
import type { Random } from '../../rules/random';
import { addTables } from '../../storage/database/tables';
import type { Game } from '../../table/model/game';
import type { Records } from '../../table/records';
import { sampleTable, starterTable } from '../../table/setup/new-tables';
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

  createSample(game: Game): Promise<string | undefined> {
    return this.store((random) => [sampleTable(game, random)]);
  }

  create(game: Game, name: string, deck?: DeckId): Promise<string | undefined> {
    return this.store((random) => [starterTable(game, name, random, deck)]);
  }
}
