import { DIFFICULTIES, LADDER, levelName } from '../../rules/cards/ladder';
import { sameName } from '../log/fold';
import { LIMITS } from '../model/limits';
import { clockLink } from './clock-link';
import { type Link, type LinkedTest, missing } from './link';
import { byAnyName, byName, type Names } from './names';
import { splitTest } from './syntax';

interface Head {
  name: string;
  test: LinkedTest;
}

const joined = (...words: (string | number | null | undefined)[]): string => words.filter(Boolean).join(' ');

/** `Challenging Intellect`, `Intellect 12`, or either word alone. */
function cardHead(names: Names, head: string): Head | null {
  const [first = '', ...others] = head.split(/\s+/);
  const named = DIFFICULTIES[LADDER.findIndex((level) => sameName(level, first))];
  const [, before, number] = /^(.*\S)\s+(\d+)$/.exec(head) ?? [];
  const written = named ? others.join(' ') : (before ?? head);
  const attribute = byAnyName(names, names.attributes, written);
  if (!attribute && (written || !named)) return null;
  const difficulty = named ?? (number ? Number(number) : null);
  const level = levelName(difficulty ?? 0);
  return {
    name: level ? joined(level, attribute?.name) : joined(attribute?.name, difficulty),
    test: { difficulty, attributeId: attribute?.id ?? null },
  };
}

/** `Notice 3`, `Wits 3` or `Notice (Wits) 3`. Any word may be a skill, so a bare one is a test only if `isSure`. */
function diceHead(names: Names, head: string, isSure: boolean): Head | null {
  const [, rest = head, number] = /^(.*\S)\s+(\d+)$/.exec(head.replace(/ (\d+) (\(.+\))$/, ' $2 $1')) ?? [];
  const [, outside, inside] = /^(.*\S)\s*\((.+)\)$/.exec(rest) ?? [];
  // A skill may have brackets of its own, as in “Lore (rivers)”.
  const attribute = byName(names.attributes, inside ?? rest)?.name ?? '';
  const skill = attribute ? (outside ?? '') : rest;
  if (!rest || !(number || attribute || isSure)) return null;
  const difficulty = number ? Number(number) : null;
  return {
    name: joined(skill && attribute ? `${skill} (${attribute})` : skill || attribute, difficulty),
    test: { difficulty, skill, attribute },
  };
}

export function testLink(names: Names, target: string): Link | null {
  const { head, against, excellency, ...clocks } = splitTest(target);
  const hasOptions = head !== target;
  const read = names.game === 'cards' ? cardHead(names, head) : diceHead(names, head, hasOptions);
  if (!read) return hasOptions ? missing(head, `“${head}” is not a difficulty and an attribute of this table.`) : null;
  const { test } = read;
  let { name } = read;
  if (test.difficulty !== null && (test.difficulty < 1 || test.difficulty > LIMITS.difficulty))
    return missing(head, `A difficulty is from 1 to ${LIMITS.difficulty}.`);
  if (excellency) test.kind = 'excellency';
  if (against) {
    const opponent = byAnyName(names, names.npcs, against);
    if (!opponent) return missing(`${name} against ${against}`, `No NPC is called “${against}”.`);
    test.opponentId = opponent.id;
    name = `${name} against ${opponent.name}`;
  }
  for (const outcome of ['success', 'failure'] as const) {
    const written = clocks[outcome];
    if (written === undefined) continue;
    const found = clockLink(names, written) ?? missing(written, `No clock is called “${written}”.`);
    if (found.kind === 'missing') return { ...found, name };
    if (found.kind === 'clock') test[outcome] = found.clock;
  }
  return { kind: 'test', name, test };
}
