import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patchLine, patchNotes } from '../../../src/table/commands/characters/text-merge';
import { joinPatches, patchBetween } from '../../../src/table/model/text-patch';

const prose = (words) => Array.from({ length: words }, (_, n) => `w${n}${n % 12 === 11 ? '\n' : ' '}`).join('');
const merged = (base, mine, theirs) => patchNotes(theirs, patchBetween(base, mine));

test.each([
  ['a cat sat', 'a cow sat', 'a car sat', 'a cow\ncar sat'],
  ['a cat sat', 'a dog sat', 'a dog sat', 'a dog sat'],
  ['a cat sat', 'a sat', 'a cat sat down', 'a sat down'],
  ['one two three', '', 'one two new three', 'new '],
  ['one two three', 'one two new three', '', 'new '],
  ['😀', '😁', '😂', '😁\n😂'],
  ['', 'Gold: 25', '3 arrows used', 'Gold: 25\n3 arrows used'],
  ['Owes Bram.', 'Owes Bram.\nGold: 25', 'Owes Bram.\n3 arrows used', 'Owes Bram.\nGold: 25\n3 arrows used'],
  ['Owes Bram.\n', 'Owes Bram.\nGold: 25', 'Owes Bram.\n3 arrows', 'Owes Bram.\nGold: 25\n3 arrows'],
  ['Gold: 25', 'Gold: 253', 'Gold: 20', 'Gold: 20\n3'],
  ['Gold', 'My Gold', 'Cursed\nGold', 'Cursed\nMy Gold'],
])('%j, changed to %j and to %j, becomes %j', (base, mine, theirs, both) => {
  expect(merged(base, mine, theirs)).toBe(both);
});

test('two people typing and backspacing at once each keep their words, whole and once', () => {
  const keys = fc.array(fc.tuple(fc.nat(1), fc.nat(9)), { maxLength: 60 });
  const place = fc.oneof(fc.constant(0), fc.constant(3000), fc.nat(3000));
  fc.assert(
    fc.property(fc.nat(400), place, place, keys, (words, first, second, strokes) => {
      const base = prose(words);
      const typists = [
        [first, 'ABCDEFGH'],
        [second, 'STUVWXYZ'],
      ].map(([at, letters]) => ({ at, letters, typed: '' }));
      const seenBy = ({ at, typed }) => base.slice(0, at) + typed + base.slice(at);
      let text = base;
      for (const [who, key] of strokes) {
        const typist = typists[who];
        const old = seenBy(typist);
        typist.typed = key > 7 ? typist.typed.slice(0, -1) : typist.typed + typist.letters[key];
        text = patchNotes(text, patchBetween(old, seenBy(typist)));
      }
      const isOnePlace = Math.min(first, base.length) === Math.min(second, base.length);
      const rest = text.replace(/[A-Z]/g, '');
      const at = Math.min(first, base.length);
      const breaks = isOnePlace ? '\n'.repeat(rest.length - base.length) : '';
      expect(rest).toBe(base.slice(0, at) + breaks + base.slice(at));
      if (isOnePlace) expect(text).not.toMatch(/[A-H][S-Z]|[S-Z][A-H]/);
      expect(text.replace(/[^A-H]/g, '')).toBe(typists[0].typed);
      expect(text.replace(/[^S-Z]/g, '')).toBe(typists[1].typed);
      for (const { typed } of typists) expect(text).toContain(typed);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test.each(['', 'Owes Bram.\n'])('two notes typed key by key after %j end on a line each', (base) => {
  const notes = ['Gold: 25', '3 arrows used'];
  fc.assert(
    fc.property(fc.array(fc.nat(1), { maxLength: 21 }), (turns) => {
      const typed = ['', ''];
      let text = base;
      for (const who of [...turns, ...Array(8).fill(0), ...Array(13).fill(1)]) {
        const next = notes[who].slice(0, typed[who].length + 1);
        if (next !== typed[who]) text = merged(base + typed[who], base + next, text);
        typed[who] = next;
      }
      expect([base + notes.join('\n'), base + notes.toReversed().join('\n')]).toContain(text);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('of two changes to a line the first stands, and the same change twice is no clash', () => {
  const rename = patchBetween('Wren', 'Wren Three');
  expect(patchLine('Wren', rename)).toBe('Wren Three');
  expect(patchLine('Wren Three', rename)).toBe('Wren Three');
  expect(() => patchLine('Wren Two', rename)).toThrow(/Wren Three.*not saved.*Wren Two/);
});

test('after a long time apart, every word that either wrote is there once, and none that either removed', () => {
  const edits = fc.array(fc.tuple(fc.nat(299), fc.boolean()), { maxLength: 25 });
  const wordsIn = (text) => text.split(/\s+/).filter(Boolean).sort();
  fc.assert(
    fc.property(edits, edits, (theirs, mine) => {
      const base = Array.from({ length: 300 }, (_, n) => `${String.fromCharCode(97 + (n % 26))}${n} `);
      const versions = (changes, mark) => {
        const words = [...base];
        return [
          base.join(''),
          ...changes.map(([at, adds], n) => {
            words[at] = adds ? `${mark}${n}${mark} ${words[at]}` : words[at].replace(base[at], '');
            return words.join('');
          }),
        ];
      };
      const [host, guest] = [versions(theirs, 'H'), versions(mine, 'G')];
      const text = guest.slice(1).reduce((now, next, n) => merged(guest[n], next, now), host.at(-1));
      const [left, right] = [wordsIn(host.at(-1)), wordsIn(guest.at(-1))];
      const kept = [
        ...left.filter((word) => word[0] === 'H' || right.includes(word)),
        ...right.filter((word) => word[0] === 'G'),
      ];
      expect(wordsIn(text)).toEqual(kept.sort());
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('two joined patches do what they do in turn', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '😀'), maxLength: 6 });
  fc.assert(
    fc.property(text, text, text, (a, b, c) => {
      const patch = joinPatches(patchBetween(a, b), patchBetween(b, c));
      fc.pre(patch !== null);
      expect(patch.before + patch.removed + patch.after).toBe(a);
      expect(patchNotes(a, patch)).toBe(c);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([prose(17_000), 'a'.repeat(100_000), 'the '.repeat(25_000)].map((base, n) => [n, base]))(
  'long text %i merges quickly, from a small patch',
  (_, base) => {
    const mine = `${base.slice(0, 50_000)}X${base.slice(50_000)}`;
    const started = performance.now();
    expect(JSON.stringify(patchBetween(base, mine)).length).toBeLessThan(600);
    expect(merged(base, mine, `Y${base}Z`).replace('X', '')).toBe(`Y${base}Z`);
    expect(merged(base, 'X', `Y${base}Z`)).toMatch(/^(X\nY|Y\nX\n)Z$/);
    expect(performance.now() - started).toBeLessThan(1000);
  },
);
