import { opposeTest, takeBackAnswer } from './answers';
import { callTest } from './calls';
import { callContest, rollForOrder } from './contests';
import { setOpening } from './openings';
import { askDice } from './question';
import { REAL_DICE_COMMANDS } from './real-dice';
import { setChainRaises, setDamageRule } from './settings';
import { TEST_COMMANDS } from './tests';

export const DICE_COMMANDS = [
  ...TEST_COMMANDS,
  callTest,
  askDice,
  callContest,
  rollForOrder,
  opposeTest,
  takeBackAnswer,
  ...REAL_DICE_COMMANDS,
  setOpening,
  setChainRaises,
  setDamageRule,
] as const;
