import { type Attachment, AttachmentSchema } from '../../table/model/attachment';
import { type HostBody, parseMessage, PIECE_LENGTH } from '../protocol/messages';
import type { GuestSession } from './session';

interface AttachmentReads {
  read: (id: string) => Promise<Attachment | null>;
  answered: (piece: Extract<HostBody, { type: 'piece' }>) => void;
  /** Call when an answer may have been lost. Each attachment goes on from the last piece that arrived. */
  resume: () => void;
}

interface Wanted {
  id: string;
  /** As much of its JSON as has arrived. */
  text: string;
  /** How much is still to come. It counts as nothing until the first piece says. */
  left: number;
  resolve: (attachment: Attachment | null) => void;
}

/** How much longer than the quickest piece another may take. A roll waits behind pictures for about this long. */
const QUEUE_MS = 200;

/**
 * Fetches attachments one piece at a time, so that rolls and the relay's pings pass between pieces. Pieces shrink when
 * they come slowly. All guests' pieces queue on the GM's uplink, so this also shares that uplink among them.
 */
export function attachmentReads(session: GuestSession): AttachmentReads {
  const wanted = new Set<Wanted>();
  let asked: { item: Wanted; at: number } | null = null;
  let length: number = PIECE_LENGTH.first;
  let quickestMs = Infinity;

  function askNext(): void {
    // Shortest first, so that a page's text or a portrait does not wait for a large picture.
    const [item] = [...wanted].sort((a, b) => a.left - b.left);
    asked = item && session.isOnline() ? { item, at: performance.now() } : null;
    if (asked) session.send({ type: 'readPiece', id: asked.item.id, from: asked.item.text.length, length });
  }

  function resume(): void {
    length = PIECE_LENGTH.first;
    quickestMs = Infinity;
    askNext();
  }

  function adaptLength(received: number, tookMs: number): void {
    quickestMs = Math.min(quickestMs, tookMs);
    const fitting = Math.round(length * Math.min(2, (quickestMs + QUEUE_MS) / tookMs));
    // A short last piece does not show that the line could take more.
    const most = received < length ? length : PIECE_LENGTH.most;
    length = Math.max(PIECE_LENGTH.least, Math.min(most, fitting));
  }

  return {
    read: (id) =>
      new Promise((resolve) => {
        wanted.add({ id, text: '', left: 0, resolve });
        if (!asked) resume();
      }),
    answered({ id, from, text, left }) {
      if (asked?.item.id !== id || asked.item.text.length !== from) return;
      const { item, at } = asked;
      adaptLength(text.length, performance.now() - at);
      item.text += text;
      item.left = left;
      if (left === 0) {
        wanted.delete(item);
        item.resolve(parseMessage(AttachmentSchema, item.text));
      }
      askNext();
    },
    resume,
  };
}
