import type { Entry } from './entry';
import { marksOf, sentenceOf, stepsOf, wordsOf } from './entry-text';
import type { LogQuery } from './log-query';
import { folded } from './log/fold';
import { attackOf } from './model/attack';
import { isResult } from './model/entry';

const FOR_DEFENDER: Partial<Record<string, string>> = { success: 'failure', failure: 'success' };

/** An entry's outcome is that of whoever acted, so it is turned round for the one who answered. */
function passes(entry: Entry, filter: LogQuery['filter'], defending: boolean): boolean {
  if (filter === 'all') return true;
  if (!isResult(entry)) return filter === 'notes' && 'text' in entry;
  const outcome = entry.outcome === 'automatic' ? 'success' : (entry.outcome ?? 'unjudged');
  return !entry.struck && filter === (defending ? (FOR_DEFENDER[outcome] ?? outcome) : outcome);
}

/** Give the test a seat's form of each entry, so that a search finds only what the seat could read. */
export function matcher({ text, characterId, filter }: LogQuery): (entry: Entry) => boolean {
  const terms = folded(text).split(/\s+/).filter(Boolean);
  return (entry) => {
    const answerer = entry.kind === 'roll' ? entry.answer?.characterId : null;
    const othersEntry = characterId !== null && entry.characterId !== characterId;
    const targeted = attackOf(entry)?.blows.some((blow) => blow.characterId === characterId);
    if (othersEntry && answerer !== characterId && !targeted) return false;
    if (!passes(entry, filter, othersEntry)) return false;
    if (terms.length === 0) return true;
    const readable = folded([sentenceOf(entry), ...marksOf(entry), ...wordsOf(entry), ...stepsOf(entry)].join(' '));
    return terms.every((term) => readable.includes(term));
  };
}
