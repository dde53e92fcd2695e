import * as v from 'valibot';
import { Name, Narration } from '../model/primitives';
import { refuse } from '../model/refusal';
import { type Change, newEntry } from './change';
import { command, readsNothing } from './definition';
import { gmOnly } from './permissions';

function write(change: Change, { type, text }: { type: 'note' | 'scene'; text: string }): void {
  if (text.trim() === '') refuse('invalid', 'Write something first.');
  const author = change.seat.role === 'player' ? change.seat.characterId : null;
  change.written.entries.push({ ...newEntry(change, author), kind: type, text });
}

export const addNote = command({
  schema: v.object({ type: v.literal('note'), text: Narration }),
  permits: (seat) => seat.role === 'gm' || (seat.role === 'player' && seat.characterId !== null),
  reads: readsNothing,
  apply: write,
});

export const addScene = command({
  schema: v.object({ type: v.literal('scene'), text: Name }),
  permits: gmOnly,
  reads: readsNothing,
  apply: write,
});
