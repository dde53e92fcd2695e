import type { Entry } from '../../table/entry';
import { isResult } from '../../table/model/entry';
import { TableStore } from './table-store';

/** The words in an entry that can be corrected, and what they are called. */
export function writingIn(entry: Entry): { noun: 'note' | 'scene' | 'recap' | 'narration'; text: string } {
  if ('text' in entry) return { noun: entry.kind, text: entry.text };
  return { noun: 'narration', text: (isResult(entry) && entry.narration) || '' };
}

export class NoteTaking extends TableStore {
  write(type: 'note' | 'scene', text: string): Promise<boolean> {
    return this.send({ type, text: text.trim() });
  }

  narrate(entryId: number, text: string): Promise<boolean> {
    return this.send({ type: 'narrate', entryId, text });
  }

  /** Replaces a note, a scene or a result's narration. An empty text removes it. */
  async correct(entry: Entry, text: string): Promise<boolean> {
    const { noun, text: old } = writingIn(entry);
    const type = noun === 'narration' ? 'narrate' : 'correct';
    const put = (words: string): Promise<boolean> => this.send({ type, entryId: entry.id, text: words });
    const saved = await put(text.trim());
    if (saved) this.notices.tell(`The ${noun} was ${text.trim() ? 'corrected' : 'removed'}.`, () => put(old));
    return saved;
  }
}
