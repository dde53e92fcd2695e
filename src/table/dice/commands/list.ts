import { opposeTest, takeBackAnswer } from './answers';
import { callContest, rollForOrder } from './contests';
import { setOpening } from './openings';
import { dropFace, enterFaces, enterValue } from './real-dice';
import { roll } from './roll';
import { setChainRaises, setDamageRule } from './settings';
import { callTest, declareTest, rollDice } from './tests';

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
