import type { CommonAction } from '../../table/model/action';
import { nameOf } from '../../table/model/names';
import { refusalText } from '../../table/model/refusal';
import { GM } from '../../table/model/seat';
import { currentAction } from '../../table/plans/current-action';
import { Address } from '../device/address';
import { Device, type Handover } from '../device/device';
import { Notices } from '../device/notices';
import { tablePath } from '../device/route';
import { Store } from '../stores';
import { OpenTable } from '../table/open-table';
import { Session } from '../table/session';
import { Drafts } from './drafts';
import { Rulings } from './rulings';

const PIN_TRIES = 5;

export const triesLeft = ({ wrongPins = 0 }: Handover): number => PIN_TRIES - wrongPins;

const digitsOf = (typed: string): string => typed.normalize('NFKC').trim();

/** Passing the GM's device to one player, and back. */
export class HandOver extends Store {
  readonly #device = this.stores.get(Device);
  readonly #address = this.stores.get(Address);
  readonly #notices = this.stores.get(Notices);
  readonly #session = this.stores.get(Session);

  /** Gives a hero's player the device, with whatever the GM had ready in that hero's tray. */
  async handTo(character: { id: string; name: string }): Promise<void> {
    const { view } = this.stores.get(OpenTable).state.getState();
    if (!view) return;
    const action = currentAction<CommonAction>(view, character.id, this.stores.get(Drafts).picked(character.id));
    await this.stores.get(Rulings).passOn({ characterId: character.id, action });
    this.begin(view.id, character);
  }

  begin(tableId: string, character: { id: string; name: string }): void {
    this.#device.set({ handover: { tableId, characterId: character.id, name: nameOf(character), step: 'toPlayer' } });
    if (this.#device.isSaved()) return this.#address.go(tablePath(tableId, `/sheet/${character.id}`), true);
    this.#device.set({ handover: null });
    this.#notices.complain('This browser’s storage is full or blocked, so a reload would show the player your seat.');
  }

  /** Null chooses to have none. Gives false if the PIN is refused. */
  choosePin(typed: string | null): boolean {
    const pin = digitsOf(typed ?? '');
    const valid = typed === null || /^\d{4,8}$/.test(pin);
    if (valid) this.#device.set({ pin });
    else this.#notices.complain('A PIN is 4 to 8 digits.');
    return valid;
  }

  stepTo(step: Handover['step']): void {
    const { handover } = this.#device.state.getState();
    this.#device.set({ handover: handover && { ...handover, step } });
  }

  end(handover: Handover, typed: string = ''): void {
    const { pin } = this.#device.state.getState();
    if (!pin || (triesLeft(handover) > 0 && digitsOf(typed) === pin)) return this.#giveBack(handover);
    if (typed === '') return this.#notices.complain('Type the PIN first.');
    this.#device.set({ handover: { ...handover, wrongPins: (handover.wrongPins ?? 0) + 1 } });
    this.#notices.complain('That is not the PIN.');
  }

  /** The cover lifts only once the log says so. A table that cannot be opened has no log to say it in. */
  async endWithoutPin(handover: Handover): Promise<void> {
    await this.#session.open(handover.tableId, null);
    const connection = this.#session.state.getState().open?.table.connect(GM);
    const refusal = await connection?.send({ id: this.newId(), at: Date.now(), intent: { type: 'skipPin' } });
    if (refusal) return this.#notices.complain(refusalText(refusal));
    this.#giveBack(handover);
    this.#device.set({ pin: null });
  }

  #giveBack({ tableId, characterId }: Handover): void {
    this.#notices.dismissToast();
    this.#address.go(tablePath(tableId, `/gm/${characterId}`), true);
    this.#device.set({ handover: null });
  }
}
