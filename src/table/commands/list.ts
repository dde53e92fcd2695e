import { NOTE_COMMANDS } from './notes';
import { addCharacter, eraseCharacter, markCharacter } from './roster';
import { cancel, grant, narrate, reveal, setAttribute, setDifficulty, showOpponents, stopEntering } from './rulings';
import { binTable, editGmNotes, renameTable } from './settings';
import { SHEET_EDITS } from './sheet-edits';
import { takeBack } from './take-back';
import { undoCommand } from './undo';

export const SHARED_COMMANDS = [
  addCharacter,
  markCharacter,
  eraseCharacter,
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
  editGmNotes,
  binTable,
] as const;
