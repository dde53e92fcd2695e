import { type Recap, takeHomePage } from '../../storage/files/take-home-page';
import type { PortableCharacter } from '../../table/characters/portable';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { sheetFor } from '../../table/sheet';
import { remembered } from '../device/remembered';
import { download, fileName } from '../device/save-file';
import { TableStore } from '../table/table-store';

/** Saves a character as a page to keep, and remembers which offers of one have been answered. */
export class TakeHome extends TableStore {
  /** By table: the id of the recap whose offer was last answered. */
  readonly state = remembered<Partial<Record<string, number>>>(
    'saga-table:taken-home',
    () => this.page.localStorage,
    {},
  );

  /** True on `localhost` too, since the players of such a GM come by plain http. */
  onPlainHttp(): boolean {
    return this.page.location.origin.startsWith('http:');
  }

  /** The file is made to be handed on, so even the GM's holds the sheet as its player reads it. */
  save(character: PortableCharacter): void {
    const sheet = sheetFor(character.sheet, { role: 'player', characterId: character.sheet.id });
    if (!sheet) return;
    const page = takeHomePage({ ...character, sheet }, this.#recapFor(sheet.id));
    download(this.page, new Blob([page], { type: 'text/html' }), fileName(nameOf(sheet), '.html'));
  }

  accept(character: PortableCharacter, recap: Recap): void {
    this.save(character);
    this.dismiss(recap);
    this.notices.tell('Your sheet is in your downloads. After a change, Export character saves it again.');
  }

  dismiss(recap: Recap): void {
    if (this.view) this.state.setState({ [this.view.id]: recap.id });
  }

  /** Looks only among the entries that are loaded, because a player who is cut off can read no more. */
  #recapFor(characterId: string): Recap | undefined {
    const { view, entries } = this.table.state.getState();
    if (!view || byId(view.roster, characterId)?.npc !== false) return undefined;
    const entry = entries?.find(({ id }) => id === view.sessions.at(-1)?.entryId);
    return entry?.kind === 'recap' ? entry : undefined;
  }
}
