import type { Authority, Connection } from '../../table/connection';
import { IntentSchema } from '../../table/intent';
import { type Claim, outranks } from '../../table/model/claim';
import { byId } from '../../table/model/ids';
import { attempt, parseOrRefuse } from '../../table/model/refusal';
import type { View } from '../../table/view';
import {
  type Farewell,
  type GuestMessage,
  type HostBody,
  type HostMessage,
  PROTOCOL,
  type UnseatedStanding,
} from '../protocol/messages';
import type { Pacer } from './pacing';
import { type PieceSender, pieceSender } from './piece-sender';
import { feedSeat, fittedPage, type SeatFeed } from './seat-feed';
import { assign, type Guest, isTaken, markLeft, seatedIds, type Seating, seatOf } from './seating';

type Hello = Extract<GuestMessage, { type: 'hello' }>;

type Standing = UnseatedStanding | 'seated' | 'outranked';

export interface HostSide {
  table: Authority;
  claim: Claim;
  seating: () => Seating;
  changeSeating: (change: (seating: Seating) => Seating) => Promise<void>;
}

/** One guest's connection, as the host sees it. */
export interface Visitor {
  hello: Hello;
  /** Seats the visitor or tells it why not, according to the seating as it now is. */
  review: (roomToWait: boolean, standingDown: boolean) => Standing;
  handle: (message: Exclude<GuestMessage, Hello>) => Promise<void>;
  sayFarewell: (reason: Farewell) => void;
  stop: () => void;
}

export function visit(host: HostSide, hello: Hello, pace: Pacer, send: (text: string) => void): Visitor {
  let told: Standing | null = null;
  let seated: { guest: Guest; connection: Connection; feed: SeatFeed; sendPiece: PieceSender } | null = null;

  const say = (body: HostBody): void =>
    send(JSON.stringify({ protocol: PROTOCOL, stream: hello.stream, claim: host.claim, body } satisfies HostMessage));

  function stop(): void {
    seated?.feed.stop();
    seated = null;
  }

  function review(roomToWait: boolean, standingDown: boolean): Standing {
    if (standingDown || (hello.follows && outranks(hello.follows.claim, host.claim))) {
      stop();
      if (told !== 'outranked') say({ type: 'farewell', reason: (told = 'outranked') });
      return 'outranked';
    }
    const { guests, barred, code, claimIds } = host.seating();
    const guest = guests.find(({ token }) => token === hello.token);
    if (guest && guest.characterId === seated?.guest.characterId) {
      seated.feed.refresh();
      return 'seated';
    }
    stop();
    if (guest) {
      told = null;
      if (claimIds) say({ type: 'lineage', claimIds });
      const connection = host.table.connect(seatOf(guest), guest.id);
      const feed = feedSeat(connection, (id) => !isTaken(host.seating(), id), pace, say);
      seated = { guest, connection, feed, sendPiece: pieceSender(connection, feed, say) };
      if (guest.left) void host.changeSeating((seating) => markLeft(seating, guest.id, false));
      return 'seated';
    }
    const unbarred = hello.code !== code ? 'replaced' : roomToWait ? 'waiting' : 'crowded';
    const standing = barred.find(({ token }) => token === hello.token)?.standing ?? unbarred;
    if (standing !== told) say({ type: 'standing', standing: (told = standing) });
    return standing;
  }

  /** Only a player without a character may take one, and only a player character whom nobody has. */
  async function claim(guest: Guest, view: View | undefined, characterId: string): Promise<void> {
    if (view?.seat.role !== 'player' || view.seat.characterId !== null || !byId(view.roster, characterId)) return;
    await host.changeSeating((seating) =>
      isTaken(seating, characterId) ? seating : assign(seating, guest.id, characterId),
    );
  }

  async function handle(message: Exclude<GuestMessage, Hello>): Promise<void> {
    if (!seated) return;
    const { guest, connection, feed, sendPiece } = seated;
    if (message.type === 'readLog')
      return say({ type: 'page', id: message.id, page: fittedPage(await connection.readLog(message.query)) });
    if (message.type === 'readPiece') return sendPiece(message);
    if (message.type === 'leave') return host.changeSeating((seating) => markLeft(seating, guest.id, guest.screen));
    if (message.type === 'readSkills') return say({ type: 'skills', names: await connection.readSkills() });
    if (message.type === 'claim') return claim(guest, feed.view(), message.characterId);
    const intent = attempt(() => parseOrRefuse(IntentSchema, message.intent, 'Input'));
    if ('refusal' in intent) return say({ type: 'done', id: message.id, refusal: intent.refusal });
    // Only the host knows who is seated.
    if ('aim' in intent && intent.aim) intent.aim.promptIds = seatedIds(host.seating());
    // The GM's clock dates every entry.
    const refusal = await connection.send({ id: message.id, at: Date.now(), intent });
    // The table is leaving this device. With no answer the guest keeps the command, for whichever device runs it next.
    if (refusal?.kind === 'tableLeaving' || refusal?.kind === 'tableMoved') return;
    if (!refusal && intent.type === 'addCharacter') await claim(guest, feed.view(), intent.sheet.id);
    // The sender does not wait for a round.
    await feed.flush();
    say({ type: 'done', id: message.id, refusal });
  }

  return { hello, review, handle, sayFarewell: (reason) => say({ type: 'farewell', reason }), stop };
}
