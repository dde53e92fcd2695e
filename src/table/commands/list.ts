import { NOTE_COMMANDS } from './notes';
import { addCharacter, markCharacter } from './roster';
import { cancel, grant, narrate, reveal, setAttribute, setDifficulty, takeBack } from './rulings';
import { binTable, editGmNotes, renameTable } from './settings';
import { SHEET_EDITS } from './sheet-edits';

export const SHARED_COMMANDS = [
  addCharacter,
  markCharacter,
  ...SHEET_EDITS,
  setDifficulty,
  reveal,
  setAttribute,
  grant,
  cancel,
  narrate,
  takeBack,
  ...NOTE_COMMANDS,
  renameTable,
  editGmNotes,
  binTable,
] as const;
