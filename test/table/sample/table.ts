import { seated } from '../../../src/table/setup/new-tables';
import { newTable } from '../../../src/table/table';
import { sampleCardSheets } from './cards';
import { sampleDiceSheets } from './dice';

/** Two player characters and two NPCs, ready to play and to fight. */
export function sampleTable(game, random) {
  const sheets = game === 'dice' ? sampleDiceSheets() : sampleCardSheets();
  const table = newTable(game, game === 'dice' ? 'The Toll Bridge' : 'The Drowned Light', random);
  const npcs = sheets.slice(2);
  const foes = npcs.map(({ id }, index) => ({ id, count: index === 0 ? 1 : 3, hidden: false }));
  const encounters = [{ id: 'sample', name: game === 'dice' ? 'Trouble at the toll' : 'The ferry comes in', foes }];
  return seated({ ...table, encounters }, sheets.slice(0, 2), npcs, random);
}
