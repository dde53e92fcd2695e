import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { journalOf } from '../../../src/storage/files/journal';
import { AWKWARD, sit } from '../../table/sit';

const note = sit('dice').send({ type: 'note', text: 'x' }).last;

test.each([
  'At 10:30 we ran! Salt & iron, $5 or $6, room #4 [sic] {maybe}.',
  'Odds 3:1, 2 * 3 = 6, 4 < 5 > 3, old_mill | x^2, meet @ dawn, C:\\maps :)',
])('“%s” needs no backslash', (text) => {
  expect(journalOf('Table', [{ ...note, text }])).toContain(`: ${text}\n`);
});

test('users’ text stays text in a title, a name and a note, struck or not', () => {
  const pieces = fc.constantFrom(
    ...'*_`[]()<>#|~&!\\-+=:.$@/; \n1aé',
    ...[AWKWARD, 'http://example.org', 'www.example.org', 'a@example.org', '&amp;', '&#35;', '[a](b)', '<b>', '[ ] '],
  );
  const texts = fc
    .array(pieces, { minLength: 1 })
    .map((parts) => parts.join(''))
    .filter((text) => text.trim());
  const entities = { lt: '<', gt: '>', amp: '&', quot: '"', '#39': "'" };
  const spaced = (text) => text.trim().replace(/\s+/g, ' ');
  const shown = (html, tag) =>
    spaced(
      new RegExp(`<${tag}>(.*)</${tag}>`)
        .exec(html)[1]
        .replaceAll('<br>', ' ')
        .replace(/&(#?\w+);/g, (_, name) => entities[name]),
    );
  fc.assert(
    fc.property(texts, texts, fc.boolean(), (name, text, struck) => {
      const html = marked.parse(journalOf(text, [{ ...note, name, text, struck }]));
      const tags = html.match(/(?<=<)\w+/g).filter((tag) => tag !== 'br');
      expect(tags).toEqual(['h1', 'h2', 'ul', 'li', ...(struck ? ['del'] : [])]);
      expect(shown(html, 'h1')).toBe(spaced(text));
      expect(shown(html, tags.at(-1))).toBe(spaced(`${name}: ${text}`));
    }),
    { numRuns: 3000, seed: 11 },
  );
});
