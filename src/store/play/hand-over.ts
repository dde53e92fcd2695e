import { nameOf } from '../../table/model/names';
import { Address } from '../device/address';
import { Device, type Handover } from '../device/device';
import { tablePath } from '../device/route';
import { Store } from '../stores';

/** Passing the GM's device to one player, and back. */
export class HandOver extends Store {
  readonly #device = this.stores.get(Device);
  readonly #address = this.stores.get(Address);

  begin(tableId: string, character: { id: string; name: string }): void {
    this.#device.set({ handover: { tableId, characterId: character.id, name: nameOf(character), step: 'toPlayer' } });
    this.#address.go(tablePath(tableId, `/sheet/${character.id}`), true);
  }

  stepTo(step: Handover['step']): void {
    const { handover } = this.#device.state.getState();
    this.#device.set({ handover: handover && { ...handover, step } });
  }

  end({ tableId, characterId }: Handover): void {
    this.#address.go(tablePath(tableId, `/gm/${characterId}`), true);
    this.#device.set({ handover: null });
  }
}
