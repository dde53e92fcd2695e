import type { Connection } from '../../table/connection';
import { attachmentIds } from '../../table/model/attachment';
import type { GuestMessage, HostBody } from '../protocol/messages';
import { allowance } from '../protocol/rates';
import type { SeatFeed } from './seat-feed';

export type PieceSender = (request: Extract<GuestMessage, { type: 'readPiece' }>) => void;

/** These keep both ends within the relay's rate limits, even if every guest asks for pictures without end. */
const CHARACTERS_A_SECOND = 1_000_000;
const PIECES_A_SECOND = 40;
const PAUSE_MS = 25;

/** Answers one seat's requests for pieces of attachments, in order. */
export function pieceSender(connection: Connection, feed: SeatFeed, say: (body: HostBody) => void): PieceSender {
  // Pausing after every piece would be simpler, but a hidden tab's timers wait for up to a second.
  const spend = allowance(CHARACTERS_A_SECOND, CHARACTERS_A_SECOND);
  let sending = Promise.resolve();
  /** Saves reading a picture from storage for each of its pieces. */
  let latest = { id: '', json: '' };

  async function jsonOf(id: string): Promise<string> {
    const view = feed.view();
    // The GM may hide a handout when it is half sent.
    if (latest.id === id && latest.json && view && attachmentIds(view).has(id)) return latest.json;
    const attachment = await connection.readAttachment(id).catch(() => null);
    latest = { id, json: attachment ? JSON.stringify(attachment) : '' };
    return latest.json;
  }

  return ({ id, from, length }) => {
    sending = sending.then(async () => {
      const cost = Math.max(length, CHARACTERS_A_SECOND / PIECES_A_SECOND);
      while (!feed.isStopped() && !spend(cost)) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const json = feed.isStopped() ? '' : await jsonOf(id);
      if (feed.isStopped()) return;
      const text = json.slice(from, from + length);
      say({ type: 'piece', id, from, text, left: Math.max(0, json.length - from - length) });
    });
  };
}
