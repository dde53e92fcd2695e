import { testName } from '../dice/log/notation';
import { entriesFor, type Entry } from '../entry';
import { summaryText } from '../log/fight-text';
import { counted, withoutIsolates } from '../log/phrases';
import { LIMITS } from '../model/limits';
import { isRemoved } from '../model/writing';

const MOST_LISTED = 8;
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

/** A first draft of a session's recap, from its entries, oldest first. Players read it, so it uses only what they saw. */
export function draftRecap(all: readonly Entry[]): string {
  const entries = entriesFor(all, { role: 'screen' }).filter((entry) => !entry.struck && !isRemoved(entry));
  const scenes = entries.flatMap((entry) => (entry.kind === 'scene' ? entry.text : [])).slice(-MOST_LISTED);
  const fights = entries.flatMap((entry) =>
    entry.kind === 'event' && entry.event.type === 'fightEnded' ? `${summaryText(entry.event)}.` : [],
  );
  const [best, longest, worst] = [
    greatest(entries, heightOf, 1),
    greatest(entries, runOf, LONG_RUN),
    entries.findLast(isDisaster),
  ];
  const lines = [
    scenes.length > 0 && `Scenes: ${scenes.join('; ')}.`,
    ...fights.slice(-MOST_LISTED),
    best &&
      `Best of the night: ${deedOf(best)}, ${best.kind === 'roll' ? counted(heightOf(best), 'success', 'successes') : `total ${heightOf(best)}`}.`,
    longest &&
      `Luckiest: ${deedOf(longest)}, with ${counted(runOf(longest), longest.kind === 'roll' ? 'raise' : 'trump flip')}.`,
    worst && `Best forgotten: ${deedOf(worst)}, ${worst.kind === 'roll' ? 'without one success' : 'a mishap'}.`,
  ];
  return Array.from(withoutIsolates(lines.filter(Boolean).join('\n')))
    .slice(0, LIMITS.narration)
    .join('');
}
