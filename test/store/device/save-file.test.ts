import { expect, test } from 'vitest';
import { fileName } from '../../../src/store/device/save-file';

test.each([
  ['रामू कुमार', 'रामू-कुमार'],
  ['น้ำผึ้ง', 'น้ำผึ้ง'],
  ['தமிழ் مُحَمَّد', 'தமிழ்-مُحَمَّد'.normalize()],
  ['Zoe\u0308', 'Zoë'],
  ['../a: b?', 'a-b'],
  ['❤️', 'saga-table'],
  [`a${'मू'.repeat(40)}`, `a${'मू'.repeat(24)}`],
  [`${'a'.repeat(49)} b`, 'a'.repeat(49)],
])('the file for %s is %s', (title, stem) => {
  expect(fileName(title, '.json')).toBe(`${stem}.json`);
});
