import * as v from 'valibot';
import { LIMITS } from '../model/limits';
import { nameOf } from '../model/names';
import { titleOf } from '../model/page';
import { HandoutPicture, PortraitPicture } from '../model/picture';
import { Name, Notes } from '../model/primitives';
import { attempt, parseOrRefuse, refusalText, refuse, refuseLocally } from '../model/refusal';
import type { Table } from '../table';
import { readCharacters } from '../text/read';
import type { View } from '../view';
import { type Adventure, type AdventureCharacter, type AdventurePage, type Setting, tableFor } from './adventure';
import { readEncounterLine } from './encounters';
import { type FrontMatter, readFrontMatter } from './front-matter';
import { type Fence, linesOf, type Piece, piecesIn } from './pieces';
import { unquoted } from './quotes';

export interface ReadAdventure extends Adventure {
  /** What could not be read, and what became of it. */
  problems: string[];
}

/** An adventure as far as it has been read. */
interface Reading extends Pick<ReadAdventure, 'characters' | 'encounters' | 'problems'> {
  table: Table | View;
  /** The pieces that have been read as something else, and so are not page text. */
  taken: Set<Piece>;
}

export function requireSmallAdventure(bytes: number): void {
  if (bytes > LIMITS.adventureBytes)
    refuseLocally(`An adventure file can be at most ${LIMITS.adventureBytes / 1e6} MB.`);
}

function settingOf({ game, deck, attributes }: FrontMatter, into?: Table | View): Setting {
  if (game && into && game !== into.game)
    refuseLocally(
      `Wrong game: this adventure is for the ${game === 'dice' ? 'dice game, and that table plays the card' : 'card game, and that table plays the dice'} game.`,
    );
  const played =
    game ??
    into?.game ??
    refuseLocally('This adventure does not name its game. Write game: dice or game: cards in its front matter.');
  if (played === 'dice') return { game: played };
  return { game: played, deck: deck ?? (into?.game === 'cards' ? into.deck : 'playing'), attributes };
}

function takeCharacters({ table, characters, problems }: Reading, { kind, label, body, line }: Piece & Fence): void {
  const npc = kind === 'npc';
  const group = parseOrRefuse(Name, unquoted(label), 'A group’s name');
  const read = readCharacters(table, body, npc);
  if ('refusal' in read) refuseLocally(refusalText(read.refusal));
  for (const { sheet, unread, group: own } of read.characters) {
    characters.push({ sheet: { ...sheet, id: `read-${characters.length}` }, npc, group: own ?? group, portrait: null });
    for (const text of unread)
      problems.push(`${nameOf(sheet)}: “${text}” was not understood, so it is in their notes.`);
  }
  for (const text of read.skipped) problems.push(`Line ${line}: “${text}” belongs to no character, and is left out.`);
}

function takeEncounters({ characters, encounters }: Reading, { body }: Fence): void {
  const npcs = characters.filter(({ npc }) => npc).map(({ sheet }) => sheet);
  const lines = linesOf(body).filter((line) => line.trim() !== '');
  if (lines.length > LIMITS.rows) refuse('tooManyEncounters');
  encounters.push(...lines.map((line) => readEncounterLine(npcs, line)));
}

/** A fence that cannot be read stays in its page, so that nothing is lost. */
function takeFence(reading: Reading, fence: Piece & Fence): void {
  const fault = attempt(() => (fence.kind === 'encounter' ? takeEncounters : takeCharacters)(reading, fence));
  if (fault)
    reading.problems.push(`The ${fence.kind} fence at line ${fence.line} stays as text. ${refusalText(fault.refusal)}`);
  else reading.taken.add(fence);
  if (reading.characters.length > LIMITS.characters) refuse('tooManyCharacters');
  if (reading.encounters.length > LIMITS.rows) refuse('tooManyEncounters');
}

/** A picture on the line below a fence is the portrait of its last character. */
function takeCast(reading: Reading, pieces: readonly Piece[]): void {
  const fences = (...kinds: Piece['kind'][]): number => pieces.filter(({ kind }) => kinds.includes(kind)).length;
  if (fences('npc', 'hero') > LIMITS.characters) refuse('tooManyCharacters');
  if (fences('encounter') > LIMITS.rows) refuse('tooManyEncounters');
  let above: AdventureCharacter | undefined;
  for (const piece of pieces) {
    const count = reading.characters.length;
    if (piece.kind === 'npc' || piece.kind === 'hero') takeFence(reading, piece);
    else if (above && piece.kind === 'picture' && v.is(PortraitPicture, piece.data)) {
      above.portrait = piece.data;
      reading.taken.add(piece);
    }
    above = reading.characters.length > count ? reading.characters.at(-1) : undefined;
  }
  for (const piece of pieces) if (piece.kind === 'encounter') takeFence(reading, piece);
}

function pageFrom({ taken, problems }: Reading, title: string, pieces: readonly Piece[]): AdventurePage {
  const lines: string[] = [];
  let picture: string | null = null;
  // Blank lines are dropped at the start of a page, and where taking a piece out would double them.
  let gap = true;
  for (const piece of pieces) {
    if (piece.kind === 'unclosed')
      problems.push(`The fence at line ${piece.line} never ends, so the rest of the file is text in it.`);
    if (taken.has(piece) || piece.kind === 'picture') gap = !lines.at(-1)?.trim();
    else if (!gap || piece.raw.trim() !== '') {
      lines.push(piece.kind === 'page' ? piece.body : piece.raw);
      gap = false;
    }
    if (piece.kind !== 'picture' || taken.has(piece)) continue;
    if (picture === null && v.is(HandoutPicture, piece.data)) picture = piece.data;
    else
      problems.push(
        `The picture at line ${piece.line} is left out. A page takes one small JPEG from a file; add any other in the page’s editor.`,
      );
  }
  parseOrRefuse(Name, title, `The heading “${title.slice(0, 30)}…”`);
  return { title, text: parseOrRefuse(Notes, lines.join('\n').trimEnd(), `The page “${titleOf({ title })}”`), picture };
}

function pagesFrom(reading: Reading, firstTitle: string, pieces: readonly Piece[]): AdventurePage[] {
  const starts = pieces.flatMap((piece, at) => (piece.kind === 'heading' ? { title: piece.title, at } : []));
  const opening = pageFrom(reading, firstTitle, pieces.slice(0, starts[0]?.at));
  const first = opening.text || opening.picture ? [opening] : [];
  if (first.length + starts.length > LIMITS.pages) refuse('tooManyPages');
  return [
    ...first,
    ...starts.map(({ title, at }, index) => pageFrom(reading, title, pieces.slice(at + 1, starts[index + 1]?.at))),
  ];
}

/** Reads an adventure file, or throws its refusal. Its characters are fitted to `into`, or else to a new table. */
export function readAdventure(text: string, into?: Table | View): ReadAdventure {
  requireSmallAdventure(new TextEncoder().encode(text).length);
  const lines = linesOf(text.replace(/^\ufeff/, ''));
  if (lines.length > LIMITS.adventureLines)
    refuseLocally(`An adventure file can have at most ${LIMITS.adventureLines.toLocaleString('en')} lines.`);
  const front = readFrontMatter(lines);
  const setting = settingOf(front, into);
  const table = into ?? tableFor(setting);
  const problems = front.unread.map((line) => `“${line.trim()}” in the front matter is left out.`);
  if (table.game === 'cards' && table.deck !== setting.deck)
    problems.push(
      `This adventure is for the ${setting.deck} deck, and that table has the ${table.deck} deck. Check the scores.`,
    );
  const reading: Reading = { table, characters: [], encounters: [], problems, taken: new Set() };
  const pieces = [...piecesIn(lines, front.length)];
  takeCast(reading, pieces);
  const pages = pagesFrom(reading, 'Introduction', pieces);
  const { characters, encounters } = reading;
  if (pages.length + characters.length + encounters.length === 0)
    refuseLocally('This adventure has no pages and no characters.');
  const title = front.title ?? pieces.find((piece) => piece.kind === 'heading')?.title ?? 'An adventure';
  return { title, setting, pages, characters, encounters, problems };
}
