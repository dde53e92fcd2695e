import { CONDITION_COMMANDS } from './conditions';
import { endSession } from './end-session';
import { FIGHT_COMMANDS } from './fight';
import { changeDamage, tend } from './harm-commands';
import { addCharacters, withdrawCharacters } from './many-characters';
import { NOTE_COMMANDS } from './notes';
import { PAGE_COMMANDS } from './pages';
import { setPortrait } from './portraits';
import { PREPARATION_COMMANDS } from './preparation';
import { undoCommand } from './put-back';
import { addCharacter, eraseCharacter, markCharacter } from './roster';
import { cancel, grant, narrate, reveal, setAttribute, setDifficulty, showOpponents, stopEntering } from './rulings';
import { binTable, renameTable } from './settings';
import { SHEET_EDITS } from './sheet-edits';
import { takeBack } from './take-back';
import { TURN_COMMANDS } from './turn-commands';

export const SHARED_COMMANDS = [
  addCharacter,
  addCharacters,
  withdrawCharacters,
  markCharacter,
  eraseCharacter,
  ...PREPARATION_COMMANDS,
  ...SHEET_EDITS,
  setDifficulty,
  reveal,
  setAttribute,
  grant,
  cancel,
  stopEntering,
  showOpponents,
  narrate,
  takeBack,
  undoCommand,
  ...NOTE_COMMANDS,
  renameTable,
  ...PAGE_COMMANDS,
  setPortrait,
  binTable,
  ...FIGHT_COMMANDS,
  ...TURN_COMMANDS,
  ...CONDITION_COMMANDS,
  tend,
  changeDamage,
  endSession,
] as const;
