import { setOpening } from './openings';
import { dropFace, enterFaces, enterValue } from './real-dice';
import { setChainRaises } from './settings';
import { callTest, declareTest, opposeTest, roll, rollDice } from './tests';

export const DICE_COMMANDS = [
  roll,
  rollDice,
  declareTest,
  callTest,
  opposeTest,
  enterFaces,
  dropFace,
  enterValue,
  setOpening,
  setChainRaises,
] as const;
