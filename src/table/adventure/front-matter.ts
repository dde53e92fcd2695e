import * as v from 'valibot';
import { DECK_IDS } from '../../rules/cards/decks';
import { GAMES } from '../model/game';
import { listOf, Name } from '../model/primitives';
import { parseOrRefuse, refuseLocally } from '../model/refusal';
import { type Setting, tableFor } from './adventure';
import { quotedIfNeeded, unquoted } from './quotes';

export interface FrontMatter extends Partial<Setting> {
  title?: string;
  /** The lines that are none of these. */
  unread: string[];
  /** How many of the file's lines it takes up. */
  length: number;
}

const FIELD = /^(title|game|deck|attributes) *:(.*)$/is;
const Attributes = v.pipe(v.string(), v.parseJson(undefined, 'must be a list such as ["Body", "Mind"]'), listOf(Name));

function oneOf<T extends string>(choices: readonly T[], field: string, given: string | undefined): T | undefined {
  if (!given) return undefined;
  return (
    choices.find((choice) => choice === given.toLowerCase()) ??
    refuseLocally(`This adventure’s ${field} is “${given.slice(0, 50)}”. Saga Table has: ${choices.join(', ')}.`)
  );
}

export function readFrontMatter(lines: readonly string[]): FrontMatter {
  const filled = lines.findIndex((line) => line.trim() !== '');
  const end = lines.findIndex((line, at) => at > filled && line.trim() === '---');
  const inside = lines.slice(filled + 1, end).filter((line) => line.trim() !== '');
  // Two rules with prose between them are not front matter.
  if (lines[filled]?.trim() !== '---' || end < 0 || !/^[\w-]+ *:/.test(inside[0] ?? ''))
    return { unread: [], length: 0 };
  const fields = new Map(
    inside
      .map((line) => FIELD.exec(line) ?? [])
      .map(([, key = '', value = '']) => [key.toLowerCase(), unquoted(value)]),
  );
  const deck = oneOf(DECK_IDS, 'deck', fields.get('deck'));
  return {
    title: parseOrRefuse(v.optional(Name), fields.get('title'), 'The title'),
    game: oneOf(GAMES, 'game', fields.get('game')) ?? (deck && 'cards'),
    deck,
    attributes: parseOrRefuse(v.optional(Attributes), fields.get('attributes'), 'The attributes'),
    unread: inside.filter((line) => !FIELD.test(line)),
    length: end + 1,
  };
}

export function frontMatterText(title: string, { game, deck, attributes }: Setting): string {
  const usual = tableFor({ game, deck });
  const renamed = usual.game === 'cards' && attributes?.some((name, at) => name !== usual.attributes[at]?.name);
  return [
    '---',
    `title: ${quotedIfNeeded(title)}`,
    `game: ${game}`,
    ...(deck ? [`deck: ${deck}`] : []),
    ...(renamed ? [`attributes: ${JSON.stringify(attributes)}`] : []),
    '---',
  ].join('\n');
}
