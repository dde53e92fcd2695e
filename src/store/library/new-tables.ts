import type { DeckId } from '../../rules/cards/decks';
import type { Random } from '../../rules/random';
import { addTables } from '../../storage/database/tables';
import { type SampleId, SAMPLES } from '../../table/content/adventures/samples';
import type { Game } from '../../table/model/game';
import type { Records } from '../../table/records';
import { adventureTable } from '../../table/setup/adventure-table';
import { starterTable } from '../../table/setup/new-tables';
import { Downloads } from '../device/downloads';
import { Notices } from '../device/notices';
import { Store } from '../stores';
import { Rulebooks } from '../table/rulebooks';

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

  async createSample(id: SampleId): Promise<string | undefined> {
    const { game, load } = SAMPLES[id];
    const [rulebook, sample] = await Promise.all([
      this.stores.get(Rulebooks).of(game),
      this.stores.get(Downloads).need(load),
    ]);
    return this.store((random) => [adventureTable(rulebook, sample.default, random)]);
  }

  create(game: Game, name: string, deck?: DeckId): Promise<string | undefined> {
    return this.store((random) => [starterTable(game, name, random, deck)]);
  }
}
