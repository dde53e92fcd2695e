import { RULING_COMMANDS } from './actions/rulings';
import { importAdventure } from './adventure';
import { give } from './characters/give';
import { ROSTER_COMMANDS } from './characters/roster';
import { SHEET_EDITS } from './characters/sheet-edits';
import { CLOCK_COMMANDS } from './clocks';
import { endSession } from './end-session';
import { CONDITION_COMMANDS } from './fights/conditions';
import { changeDamage, tend } from './fights/damage';
import { FIGHT_COMMANDS } from './fights/fight';
import { TURN_COMMANDS } from './fights/turns';
import { HANDOUT_COMMANDS } from './handouts';
import { previousTurn } from './history/previous-turn';
import { revertScores } from './history/revert-scores';
import { restoreSheet } from './history/sheet-history';
import { takeBack } from './history/take-back';
import { undo } from './history/undo';
import { NOTE_COMMANDS } from './notes';
import { PAGE_COMMANDS } from './pages';
import { PREPARATION_COMMANDS } from './preparation';
import { binTable, renameTable, setPrices } from './settings';

export const SHARED_COMMANDS = [
  ...ROSTER_COMMANDS,
  ...PREPARATION_COMMANDS,
  ...SHEET_EDITS,
  ...RULING_COMMANDS,
  takeBack,
  undo,
  previousTurn,
  restoreSheet,
  revertScores,
  ...NOTE_COMMANDS,
  renameTable,
  setPrices,
  ...PAGE_COMMANDS,
  importAdventure,
  ...HANDOUT_COMMANDS,
  ...CLOCK_COMMANDS,
  give,
  binTable,
  ...FIGHT_COMMANDS,
  ...TURN_COMMANDS,
  ...CONDITION_COMMANDS,
  tend,
  changeDamage,
  endSession,
] as const;
