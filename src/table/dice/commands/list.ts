import { opposeTest, takeBackAnswer } from './answers';
import { callContest, rollForOrder } from './contests';
import { setOpening } from './openings';
import { dropFace, enterFaces, enterValue } from './real-dice';
import { setChainRaises, setDamageRule } from './settings';
import { callTest, declareTest, roll, rollDice } from './tests';

export const DICE_COMMANDS = [
  roll,
  rollDice,
  declareTest,
  callTest,
  callContest,
  rollForOrder,
  opposeTest,
  takeBackAnswer,
  enterFaces,
  dropFace,
  enterValue,
  setOpening,
  setChainRaises,
  setDamageRule,
] as const;
