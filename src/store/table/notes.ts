import type { Entry } from '../../table/entry';
import { isResult } from '../../table/model/entry';
import { TableStore } from './table-store';

/** The words in an entry that can be corrected, and what they are called. */
export function writingIn(entry: Entry): {
  noun: 'note' | 'scene' | 'passage' | 'clue' | 'recap' | 'narration';
  text: string;
} {
  if ('text' in entry) return { noun: entry.kind, text: entry.text };
  return { noun: 'narration', text: (isResult(entry) && entry.narration) || '' };
}

export interface NoteChoice {
  type: 'note' | 'scene';
  /** The hero whose player reads a note with the GM. Without one, everyone does. */
  privateTo?: string;
}

export class NoteTaking extends TableStore {
  write(type: NoteChoice['type'], text: string, privateTo?: string): Promise<boolean> {
    return this.send({ type, text: text.trim(), ...(privateTo && { privateTo }) });
  }

  narrate(entryId: number, text: string): Promise<boolean> {
    return this.send({ type: 'narrate', entryId, text });
  }

  /** Replaces a note, a scene or a result's narration. An empty text removes it. */
  correct(entry: Entry, typed: string): Promise<boolean> {
    const { noun } = writingIn(entry);
    const text = typed.trim();
    return this.sendUndoable(
      { type: noun === 'narration' ? 'narrate' : 'correct', entryId: entry.id, text },
      `The ${noun} was ${text ? 'corrected' : 'removed'}.`,
    );
  }
}
