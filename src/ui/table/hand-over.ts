import { tablePath } from '../../store/address';
import { setDevice } from '../../store/device';
import { nameOf } from '../../table/fields';
import { goTo } from '../routes';

export function handOver(tableId: string, character: { id: string; name: string }): void {
  setDevice({ handover: { tableId, characterId: character.id, name: nameOf(character), step: 'toPlayer' } });
  goTo(tablePath(tableId, `/sheet/${character.id}`), true);
}
