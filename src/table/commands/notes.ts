import * as v from 'valibot';
import { byId } from '../model/ids';
import { titleOf } from '../model/page';
import { EntryId, Id, Name, Narration } from '../model/primitives';
import { parseOrRefuse, refuse } from '../model/refusal';
import { controls, type Seat } from '../model/seat';
import { mayCorrect } from '../model/writing';
import type { Change } from './change';
import { command, readsEntry } from './definition';
import { amend, logEvent, newEntry, newMessage } from './entries';
import { putAway } from './handouts';
import { pageOf } from './pages';
import { gmOnly } from './permissions';

function writeScene(change: Change, text: string): void {
  change.written.entries.push({ ...newEntry(change, null), kind: 'scene', text });
}

const requireText = (text: string): string => (text.trim() === '' ? refuse('emptyNote') : text);

const mayWrite = (seat: Seat): boolean => seat.role === 'gm' || (seat.role === 'player' && seat.characterId !== null);

const addNote = command({
  // With `privateTo` it is between the GM and that hero's player.
  schema: v.object({ type: v.literal('note'), text: Narration, privateTo: v.optional(Id) }),
  permits: (seat, { privateTo }) => mayWrite(seat) && (privateTo === undefined || controls(seat, privateTo)),
  apply(change, { text, privateTo = null }) {
    const author = change.seat.role === 'player' ? change.seat.characterId : null;
    change.written.entries.push({ ...newMessage(change, author, privateTo), kind: 'note', text: requireText(text) });
  },
});

const addScene = command({
  schema: v.object({ type: v.literal('scene'), text: Name }),
  permits: gmOnly,
  apply: (change, { text }) => writeScene(change, requireText(text)),
});

/** An empty text removes the note or scene. */
const correct = command({
  schema: v.object({ type: v.literal('correct'), entryId: EntryId, text: Narration }),
  undo: 'anyone',
  permits: mayWrite,
  reads: readsEntry,
  apply(change, { entryId, text }) {
    const found = byId(change.read.entries, entryId);
    // A missing entry and someone else's get the same refusal, so that it gives no secret entry away.
    if (!found || !mayCorrect(change.seat, found)) refuse('notYourNote');
    if (found.kind === 'scene') parseOrRefuse(Name, text, 'A scene');
    Object.assign(amend(change, entryId), { text: text.trim() });
  },
});

/** Logged as an event and not as a note, so that whoever skipped the PIN cannot correct or remove it. */
const skipPin = command({
  schema: v.object({ type: v.literal('skipPin') }),
  undo: 'nobody',
  permits: gmOnly,
  apply: (change) => logEvent(change, null, { type: 'pinSkipped' }),
});

/** Makes a page the scene that is being played. Its title is the first that players learn of it. */
const beginScene = command({
  schema: v.object({ type: v.literal('beginScene'), pageId: Id }),
  permits: gmOnly,
  apply(change, { pageId }) {
    writeScene(change, titleOf(pageOf(change, pageId)));
    change.table.sceneId = pageId;
    putAway(change, () => true);
  },
});

export const NOTE_COMMANDS = [beginScene, addNote, addScene, correct, skipPin] as const;
