import type { Rulebook } from '../../table/commands/rulebook';
import type { Game } from '../../table/model/game';
import { loadRulebook } from '../../table/rulebooks/load';
import { Downloads } from '../device/downloads';
import { Store } from '../stores';

export class Rulebooks extends Store {
  readonly of = (game: Game): Promise<Rulebook> => this.stores.get(Downloads).need(() => loadRulebook(game));
}
