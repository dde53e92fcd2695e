import * as v from 'valibot';
import type { Card } from '../../rules/cards/card';
import { Narration } from './primitives';

export const LIKELIHOODS = ['unlikely', 'even', 'likely'] as const;

/** A yes-or-no question that is put to chance. */
export const Question = v.object({ words: Narration, likelihood: v.picklist(LIKELIHOODS) });
export type Question = v.InferOutput<typeof Question>;
export type Likelihood = Question['likelihood'];

/** With dice, the lowest face of a d6 that answers yes. */
export const YES_FROM = { unlikely: 5, even: 4, likely: 3 } as const;

export function answerOfFace(face: number, likelihood: Likelihood): 'yes' | 'no' {
  return face >= YES_FROM[likelihood] ? 'yes' : 'no';
}

/** With cards the aura answers, and a neutral one goes the way of the likelihood. */
export function answerOfAura(aura: Card['aura'], likelihood: Likelihood = 'even'): 'yes' | 'no' | 'neither' {
  if (aura !== 'neutral') return aura === 'positive' ? 'yes' : 'no';
  return ({ unlikely: 'no', even: 'neither', likely: 'yes' } as const)[likelihood];
}
