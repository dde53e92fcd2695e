import { npcAttack } from './attacks';
import { DECK_COMMANDS } from './deck';
import { EXTRA_COMMANDS } from './extras';
import { dropFlip, enterFlip, play } from './playing';
import { callPlay, declarePlay, opposePlay } from './rulings';
import { SETTING_COMMANDS } from './settings';
import { readySpell } from './spells';
import { WOUND_COMMANDS } from './wounds';

export const CARD_COMMANDS = [
  declarePlay,
  callPlay,
  opposePlay,
  readySpell,
  play,
  enterFlip,
  dropFlip,
  ...WOUND_COMMANDS,
  ...DECK_COMMANDS,
  ...SETTING_COMMANDS,
  npcAttack,
  ...EXTRA_COMMANDS,
] as const;
