import * as v from 'valibot';
import { CALL, DECLARATION, Target } from '../command-base';
import { Id, listOf, Name, whole } from '../fields';
import { Face, MOST_FACES } from './entry';
import { Choice, Dice, Kind } from './setup';
import { Opponent } from './table';

const HOW = { real: v.boolean(), secret: v.boolean() };

export const DICE_COMMANDS = [
  v.object({ type: v.literal('declareTest'), ...DECLARATION, choice: Choice }),
  /** Each sheet has its own rows, so a call names the skill and the attribute. Blank leaves it to the player. */
  v.object({ type: v.literal('callTest'), ...CALL, skill: Name, attribute: Name, kind: Kind }),
  v.object({ type: v.literal('opposeTest'), target: Target, opponent: v.nullable(Opponent) }),
  v.object({ type: v.literal('roll'), characterId: Id, choice: Choice, ...HOW }),
  v.object({ type: v.literal('rollDice'), dice: Dice, ...HOW }),
  v.object({ type: v.literal('enterFaces'), actionId: Id, faces: listOf(Face, MOST_FACES) }),
  v.object({ type: v.literal('dropFace'), actionId: Id }),
  v.object({ type: v.literal('enterValue'), actionId: Id, value: whole(0, MOST_FACES) }),
  v.object({ type: v.literal('setOpening'), characterId: Id, open: v.boolean() }),
  v.object({ type: v.literal('setChainRaises'), chainRaises: v.boolean() }),
] as const;
export type DiceCommand = v.InferOutput<(typeof DICE_COMMANDS)[number]>;
