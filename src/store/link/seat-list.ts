import { admit, assign, type Guest, replaceSeat, reseat, turnAway } from '../../link/host/seating';
import type { Introduction } from '../../link/protocol/messages';
import { byId, SECRET_LENGTH } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Notices } from '../device/notices';
import { Store } from '../stores';
import { Hosting } from './hosting';

/** Who sits at the shared table, and as whom. */
export class SeatList extends Store {
  readonly #hosting = this.stores.get(Hosting);
  readonly #notices = this.stores.get(Notices);

  admit(guest: Introduction): Promise<void> {
    return this.#hosting.seatingChanger()((seating) =>
      admit(seating, { ...guest, id: this.newId(), characterId: null }),
    );
  }

  /** Admits a guest in place of the seat that they held on another device, or at another address. */
  async admitAs(guest: Introduction, former: Guest): Promise<void> {
    const change = this.#hosting.seatingChanger();
    const returned = { ...guest, id: this.newId(), characterId: former.characterId };
    await change((seating) => replaceSeat(seating, former, returned));
    this.#notices.tell(`${nameOf(guest)} has their seat back.`, () =>
      change((seating) => replaceSeat(seating, returned, former)),
    );
  }

  /** Gives a guest a character, or none. Whoever had that character is left with none. */
  async assign(guestId: string, characterId: string | null): Promise<void> {
    const change = this.#hosting.seatingChanger();
    const before = this.#hosting.state.getState().seating?.guests ?? [];
    const affected = before.filter((each) => each.id === guestId || (characterId && each.characterId === characterId));
    const guest = byId(affected, guestId);
    await change((seating) => assign(seating, guestId, characterId));
    // Undo is offered only if someone lost a character.
    if (!guest || affected.every((each) => each.characterId === null)) return;
    this.#notices.tell(`The seat of ${nameOf(guest)} was changed.`, () =>
      change((seating) => affected.reduce((now, each) => assign(now, each.id, each.characterId), seating)),
    );
  }

  turnAway(token: string): Promise<void> {
    return this.#hosting.seatingChanger()((seating) => turnAway(seating, token));
  }

  async remove(guest: Guest): Promise<void> {
    const change = this.#hosting.seatingChanger();
    await this.turnAway(guest.token);
    this.#notices.tell(`The seat of ${nameOf(guest)} was removed.`, () => change((seating) => reseat(seating, guest)));
  }

  async replaceLink(): Promise<void> {
    await this.#hosting.seatingChanger()((seating) => ({ ...seating, code: this.newId(SECRET_LENGTH) }));
    this.#notices.tell('The old link no longer lets anyone ask to join. Seated players stay.');
  }
}
