import type { Intent } from './command';
import { byId } from './fields';
import { controls, type Seat } from './seat';
import type { Table } from './table';
import type { ActionBase } from './table-base';

/** A command is the GM's alone unless it is named here. */
export function permits(table: Table, seat: Seat, intent: Intent): boolean {
  if (seat.role !== 'player') return seat.role === 'gm';
  switch (intent.type) {
    case 'note':
      return seat.characterId !== null;
    case 'addCharacter':
      return seat.characterId === null && !intent.npc;
    case 'roll':
      return controls(seat, intent.characterId) && !intent.secret;
    case 'edit':
    case 'addRow':
    case 'removeRow':
    case 'declareTest':
    case 'declarePlay':
    case 'play':
    case 'takeWounds':
    case 'refill':
      return controls(seat, intent.characterId);
    case 'cancel':
    case 'enterFaces':
    case 'dropFace':
    case 'enterValue':
    case 'enterFlip':
      return controls(seat, byId<ActionBase>(table.actions, intent.actionId)?.characterId ?? null);
    default:
      return false;
  }
}
