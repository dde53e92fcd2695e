import * as v from 'valibot';
import type { Random } from '../rules/random';
import { CardTable, newCardTable } from './cards/table';
import { DiceTable, newDiceTable } from './dice/table';
import { FORMAT, type Game, newId } from './fields';
import type { TableBase } from './table-base';

export const TableSchema = v.variant('game', [DiceTable, CardTable]);
export type Table = v.InferOutput<typeof TableSchema>;

export function newTable(game: Game, name: string, random: Random): Table {
  const base: TableBase = {
    format: FORMAT,
    id: newId(random),
    name,
    notes: '',
    binned: false,
    revision: 0,
    lastEntryId: 0,
    roster: [],
  };
  return game === 'dice' ? newDiceTable(base) : newCardTable(base);
}
