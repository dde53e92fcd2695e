import * as v from 'valibot';
import { ORIGINS } from '../../rules/dice/die';
import { buildPool } from '../../rules/dice/pool';
import { publicResult, ResultBase } from '../entry-base';
import { Count, listOf, Name, whole } from '../fields';
import { LIMITS } from '../limits';
import { Setup } from './setup';
import { SidesSchema } from './sheet';

/** Far more faces than a legal pool ever shows, even with every reroll and raise. */
export const MOST_FACES = 1000;

export const Face = whole(1, 12);

const Die = v.pipe(
  v.object({
    sides: SidesSchema,
    origin: v.picklist(ORIGINS),
    faces: listOf(Face, LIMITS.soft + 1),
    parent: v.nullable(whole(0, MOST_FACES)),
  }),
  v.check(
    ({ sides, faces }) => faces.length > 0 && faces.every((face) => face <= sides),
    'must show faces that the die has',
  ),
);

/** One pool's roll, step by step. It has no dice if only its value was typed in. */
export const Side = v.object({
  ...Setup.entries,
  dice: listOf(Die, MOST_FACES),
  passes: listOf(listOf(whole(0, LIMITS.pool), LIMITS.soft), LIMITS.soft),
  value: Count,
  real: v.boolean(),
});
export type Side = v.InferOutput<typeof Side>;

export const RollEntry = v.object({
  ...ResultBase.entries,
  kind: v.literal('roll'),
  secret: v.boolean(),
  side: Side,
  /** Who opposes the test. `answer` is null until they have rolled. */
  opponent: v.nullable(Name),
  answer: v.nullable(Side),
});
export type RollEntry = v.InferOutput<typeof RollEntry>;

/** Everyone sees an NPC's dice, but not how its sheet made up that pool. */
function publicSide(side: Side): Side {
  if (!side.npc) return side;
  const { characterId, name, npc, skill, dice, passes, value, real } = side;
  const { kind, die, staticDice, chainRaises } = side.test;
  const { skillDice, soft } = buildPool(side.test);
  const test = { kind, die, rank: skillDice, inherent: 0, soft, staticDice, chainRaises };
  return {
    characterId,
    name,
    npc,
    skill,
    attribute: '',
    overruled: null,
    modifiers: [],
    defense: false,
    test,
    dice,
    passes,
    value,
    real,
  };
}

export function publicRoll(entry: RollEntry): RollEntry | null {
  if (entry.secret) return null;
  const { kind, secret, opponent, side, answer } = entry;
  return {
    ...publicResult(entry),
    kind,
    secret,
    opponent,
    side: publicSide(side),
    answer: answer && publicSide(answer),
  };
}
