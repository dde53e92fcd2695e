import * as v from 'valibot';
import type { DeckId } from '../rules/cards/decks';
import type { Random } from '../rules/random';
import { CardTable, newCardTable } from './cards/model/table';
import { DiceTable, newDiceTable } from './dice/model/table';
import { USUAL_CONDITIONS } from './model/condition';
import { FORMAT } from './model/format';
import type { Game } from './model/game';
import { newId } from './model/ids';
import { FIRST_PAGE } from './model/page';
import type { CommonTable } from './model/table';

export const TableSchema = v.variant('game', [DiceTable, CardTable]);
export type Table = v.InferOutput<typeof TableSchema>;

export function newTable(game: Game, name: string, random: Random, deck: DeckId = 'playing'): Table {
  const base: CommonTable = {
    format: FORMAT,
    id: newId(random),
    name,
    pages: [FIRST_PAGE],
    sceneId: null,
    handouts: [],
    clocks: [],
    formerNames: [],
    sheetHistories: [],
    priceLists: [],

    binned: false,
    revision: 0,
    lastEntryId: 0,
    closed: [],
    history: [],
    sessions: [],
    fight: null,
    health: [],
    conditions: USUAL_CONDITIONS,
    encounters: [],
    roster: [],
  };
  return game === 'dice' ? newDiceTable(base) : newCardTable(base, deck);
}
