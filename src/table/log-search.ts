import type { Entry } from './entry';
import { sentenceOf, wordsOf } from './entry-text';
import type { LogQuery } from './log-query';
import { isResult } from './model/entry';

function passes(entry: Entry, filter: LogQuery['filter']): boolean {
  if (filter === 'all') return true;
  if (!isResult(entry)) return filter === 'notes' && (entry.kind === 'note' || entry.kind === 'scene');
  return !entry.struck && filter === (entry.outcome === 'automatic' ? 'success' : (entry.outcome ?? 'unjudged'));
}

const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Give the test a seat's form of each entry, so that a search finds only what the seat could read. */
export function matcher({ text, characterId, filter }: LogQuery): (entry: Entry) => boolean {
  const terms = folded(text).split(/\s+/).filter(Boolean);
  return (entry) => {
    const answerer = entry.kind === 'roll' ? entry.answer?.characterId : null;
    if (characterId !== null && entry.characterId !== characterId && answerer !== characterId) return false;
    if (!passes(entry, filter)) return false;
    if (terms.length === 0) return true;
    const readable = folded([sentenceOf(entry), ...wordsOf(entry)].join(' '));
    return terms.every((term) => readable.includes(term));
  };
}
