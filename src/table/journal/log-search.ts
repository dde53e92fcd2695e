import { opposingIds } from '../cards/model/action';
import { type Contestant, type ContestEntry, leadersOf } from '../dice/model/contest';
import type { Entry } from '../entry';
import type { LogQuery } from '../log-query';
import { folded, searchWords } from '../log/fold';
import { withoutIsolates } from '../log/phrases';
import { attackOf } from '../model/attack';
import { isResult } from '../model/entry';
import { marksOf, stepsOf } from './entry-details';
import { sentenceOf, wordsOf } from './entry-text';
import { filledText } from './group-test';

const FOR_DEFENDER: Partial<Record<string, string>> = { success: 'failure', failure: 'success' };

/** An entry's outcome is that of whoever acted, so it is turned round for the one who answered. */
function passes(entry: Entry, filter: LogQuery['filter'], defending: boolean): boolean {
  if (filter === 'all') return true;
  if (!isResult(entry)) return filter === 'notes' && 'text' in entry;
  const outcome = entry.outcome === 'automatic' ? 'success' : (entry.outcome ?? 'unjudged');
  return !entry.struck && filter === (defending ? (FOR_DEFENDER[outcome] ?? outcome) : outcome);
}

/** A contest as it came out for one character, or null if they had no part in it. */
function contestFor(entry: ContestEntry, characterId: string): Entry | null {
  const isTheirs = (each: Contestant): boolean => each.characterId === characterId;
  if (!entry.contestants.some(isTheirs)) return null;
  const lost = entry.outcome !== null && !leadersOf(entry.contestants).some(isTheirs);
  return { ...entry, characterId, outcome: lost ? 'failure' : entry.outcome };
}

/** The characters whom an entry's action was against. */
function opponentsIn(entry: Entry): (string | null | undefined)[] {
  const opposing = entry.kind === 'play' ? entry.opponent?.opponent : null;
  return [
    entry.kind === 'roll' ? entry.answer?.characterId : null,
    ...opposingIds(opposing),
    ...(attackOf(entry)?.blows.map((blow) => blow.characterId) ?? []),
  ];
}

/** Tells which entries a query finds. It must be given a seat's form of each, so that it finds only what the seat may read. */
export function matcher({ text, characterId, filter }: LogQuery): (entry: Entry) => boolean {
  const terms = searchWords(withoutIsolates(text));
  return (given) => {
    const entry = given.kind === 'contest' && characterId !== null ? contestFor(given, characterId) : given;
    if (!entry) return false;
    const othersEntry = characterId !== null && entry.characterId !== characterId;
    if (othersEntry && entry.privateTo?.id !== characterId && !opponentsIn(entry).includes(characterId)) return false;
    if (!passes(entry, filter, othersEntry)) return false;
    if (terms.length === 0) return true;
    const readable = folded(
      withoutIsolates(
        [sentenceOf(given), filledText([entry]), ...marksOf(entry), ...wordsOf(entry), ...stepsOf(entry)].join(' '),
      ),
    );
    return terms.every((term) => readable.includes(term));
  };
}
