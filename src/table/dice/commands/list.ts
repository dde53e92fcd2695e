import { opposeTest, takeBackAnswer } from './answers';
import { setOpening } from './openings';
import { dropFace, enterFaces, enterValue } from './real-dice';
import { setChainRaises, setDamageRule } from './settings';
import { callTest, declareTest, roll, rollDice } from './tests';

export const DICE_COMMANDS = [
  roll,
  rollDice,
  declareTest,
  callTest,
  opposeTest,
  takeBackAnswer,
  enterFaces,
  dropFace,
  enterValue,
  setOpening,
  setChainRaises,
  setDamageRule,
] as const;
