import { npcAttack } from './attacks';
import { changeDeck } from './change-deck';
import { dealAgain, readAura, refill, setRealDeck } from './deck';
import { EXTRA_COMMANDS } from './extras';
import { dropFlip, enterFlip, play } from './playing';
import { callPlay, declarePlay, opposePlay } from './rulings';
import { renameAttribute, setCombatStyle, setHouseRule, setSuit, setTies } from './settings';
import { readySpell } from './spells';
import { dealDamage, heal, takeWounds } from './wounds';

export const CARD_COMMANDS = [
  declarePlay,
  callPlay,
  opposePlay,
  readySpell,
  play,
  enterFlip,
  dropFlip,
  dealDamage,
  takeWounds,
  heal,
  refill,
  readAura,
  dealAgain,
  changeDeck,
  setRealDeck,
  setHouseRule,
  setTies,
  renameAttribute,
  setSuit,
  npcAttack,
  setCombatStyle,
  ...EXTRA_COMMANDS,
] as const;
