import { expect, test } from 'vitest';
import { answerOfAura, answerOfFace, LIKELIHOODS } from '../../../src/table/model/question';

test('a d6 says yes on two, three or four faces', () => {
  const yes = (likelihood) => [1, 2, 3, 4, 5, 6].filter((face) => answerOfFace(face, likelihood) === 'yes');
  expect(LIKELIHOODS.map(yes)).toEqual([
    [5, 6],
    [4, 5, 6],
    [3, 4, 5, 6],
  ]);
});

test('only a neutral aura follows the likelihood', () => {
  const answers = (aura) => LIKELIHOODS.map((likelihood) => answerOfAura(aura, likelihood)).join();
  expect(['positive', 'neutral', 'negative'].map(answers)).toEqual(['yes,yes,yes', 'no,neither,yes', 'no,no,no']);
});
