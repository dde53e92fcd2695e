import type { Change } from '../../commands/change';
import type { Define } from '../../commands/definition';
import { situationOf } from '../../plans/aiming';
import type { ContestEntry } from '../model/contest';
import type { RollEntry } from '../model/entry';
import type { DiceSheet } from '../model/sheet';
import type { DiceTable } from '../model/table';
import type { DiceSituation } from '../plans/pool';

export interface DiceShapes {
  table: DiceTable;
  sheet: DiceSheet;
  entry: RollEntry | ContestEntry;
}
export type DiceChange = Change<DiceShapes>;

export function diceSituation({ table, seat }: DiceChange): DiceSituation {
  return situationOf(table, seat);
}

export const diceCommand: Define<DiceShapes> = (definition) => definition;
