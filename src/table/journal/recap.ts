import { testName } from '../dice/log/notation';
import { entriesFor, type Entry } from '../entry';
import { counted, listed, withoutIsolates } from '../log/phrases';
import { isResult } from '../model/entry';
import { LIMITS } from '../model/limits';
import { isRemoved } from '../model/writing';
import { sentenceOf } from './entry-text';

/** A draft leaves the GM room to add to it. */
const LONGEST_DRAFT = LIMITS.narration * 0.8;
/** A run of this many raises or trump flips is worth a mention. */
const LONG_RUN = 3;

function heightOf(entry: Entry): number {
  if (entry.kind === 'play') return entry.total ?? 0;
  return entry.kind === 'roll' && entry.side.test.kind === 'standard' ? entry.side.value : 0;
}

function runOf(entry: Entry): number {
  if (entry.kind === 'play') return entry.flips.length;
  return entry.kind === 'roll' ? entry.side.dice.filter(({ origin }) => origin === 'raise').length : 0;
}

/** A mishap, or four dice and more without one success. */
function isDisaster(entry: Entry): boolean {
  return entry.kind === 'play'
    ? entry.mishap
    : entry.kind === 'roll' && entry.side.value === 0 && entry.side.dice.length >= 4;
}

function greatest(entries: readonly Entry[], measure: (entry: Entry) => number, least: number): Entry | undefined {
  return entries.filter((entry) => measure(entry) >= least).sort((a, b) => measure(b) - measure(a))[0];
}

/** Who made the roll or play, and with what. In a defence that is not whom the entry is named for. */
function deedOf(entry: Entry): string {
  if (entry.kind === 'roll') return `${entry.side.name}’s ${testName(entry.side)}`;
  if (entry.kind !== 'play') return '';
  return `${(entry.attack?.defended && entry.attack.blows[0]?.name) || entry.name}’s ${entry.spell?.name ?? entry.attribute.name}`;
}

/** What an entry adds to the story, if anything. */
function storyOf(entry: Entry): string {
  if (entry.kind === 'scene' || entry.kind === 'clue') return sentenceOf(entry);
  if (isResult(entry)) return entry.narration ? `${entry.name}: ${entry.narration}` : '';
  if (entry.kind !== 'event') return '';
  const { event } = entry;
  if (event.type === 'fightBegun' && event.foes.length > 0) return `A fight with ${listed(event.foes)}.`;
  if (event.type !== 'gave') return '';
  const gift = event.amount === null ? event.gift : `${event.amount} ${event.gift}`;
  return `${event.to} got ${gift}${entry.characterId === null ? '' : ` from ${entry.name}`}.`;
}

/** The story in order. If it is too long, the longest lines go, since one passage can be as long as a whole recap. */
function storyWithin(entries: readonly Entry[], room: number): string[] {
  const lines = entries.map(storyOf).filter(Boolean);
  const kept = new Set<number>();
  for (const [index, line] of [...lines.entries()].sort(([, a], [, b]) => a.length - b.length)) {
    room -= line.length + 1;
    if (room >= 0) kept.add(index);
  }
  return lines.filter((_, index) => kept.has(index));
}

/** A recap with a last line that says who earned its experience, if there is room for one. */
export function withEarnings(recap: string, names: readonly string[], experience: number): string {
  if (experience === 0 || names.length === 0) return recap;
  const whole = `${recap.trim()}\n${new Intl.ListFormat('en').format(names)} earned ${experience} experience.`;
  return whole.length > LIMITS.narration ? recap : whole;
}

/** A first draft of a session's recap, from its entries, oldest first. Players read it, so it uses only what they saw. */
export function draftRecap(all: readonly Entry[]): string {
  const entries = entriesFor(all, { role: 'screen' }).filter((entry) => !entry.struck && !isRemoved(entry));
  const [best, longest, worst] = [
    greatest(entries, heightOf, 1),
    greatest(entries, runOf, LONG_RUN),
    entries.findLast(isDisaster),
  ];
  const highlights = [
    best &&
      `Best of the night: ${deedOf(best)}, ${best.kind === 'roll' ? counted(heightOf(best), 'success', 'successes') : `total ${heightOf(best)}`}.`,
    longest &&
      `Luckiest: ${deedOf(longest)}, with ${counted(runOf(longest), longest.kind === 'roll' ? 'raise' : 'trump flip')}.`,
    worst && `Best forgotten: ${deedOf(worst)}, ${worst.kind === 'roll' ? 'without one success' : 'a mishap'}.`,
  ].filter(Boolean);
  const story = storyWithin(entries, LONGEST_DRAFT - highlights.join('\n').length);
  return withoutIsolates([...story, ...highlights].join('\n'));
}
