import { sha256 } from '@noble/hashes/sha2.js';
import { base64urlnopad, utf8 } from '@scure/base';
import { WHOLE_LOG } from '../../table/log-query';
import { extentOf, type Holding } from '../protocol/holding';
import { parseMessage, RivalMessage } from '../protocol/messages';
import { roomOf } from '../protocol/room';
import { sealedGuest } from '../seal/sealed-guest';
import { keyPairOf, keyText } from '../seal/session';
import type { Line, Transport } from '../transport/transport';
import type { HostSide } from './visitor';

/** How often a host tells the others what it has. */
const REPEAT_MS = 10_000;

const proofOf = ({ seating }: HostSide): string =>
  base64urlnopad.encode(sha256(utf8.decode(`rival:${seating().sealSecret}`)));

async function ownHolding({ table, claim }: HostSide): Promise<Holding> {
  const { entries } = await table.connect({ role: 'screen' }).readLog(WHOLE_LOG);
  return { claim, ...extentOf(entries) };
}

/** Tells another host what this one has. If the log cannot be read, nothing is said until the next time. */
export function tellRival(side: HostSide, send: (text: string) => void): void {
  void ownHolding(side).then(
    (holding) => send(JSON.stringify({ type: 'rival', proof: proofOf(side), holding } satisfies RivalMessage)),
    () => undefined,
  );
}

/** Null unless the text is from a host of this table, which may be this very one. */
export function rivalIn(side: HostSide, text: string): Holding | null {
  const message = parseMessage(RivalMessage, text);
  return message?.proof === proofOf(side) ? message.holding : null;
}

/** A relay tells a host nothing of other hosts. So a host calls at its own room as a guest would, and hears who answers. */
export function watchForRivals(transport: Transport, side: HostSide, onChange: (rivals: Holding[]) => void): Line {
  const { hostKey, sealSecret } = side.seating();
  const answers = new Map<(text: string) => void, Holding>();
  let closed = false;

  function callOut(): void {
    answers.clear();
    onChange([]);
    tellRival(side, (text) => closed || line.greet(text));
  }

  const line = sealedGuest(transport, roomOf(hostKey), keyText(keyPairOf(sealSecret)), {
    receive(text, reply) {
      const holding = rivalIn(side, text);
      if (!holding) return;
      answers.set(reply, holding);
      onChange([...answers.values()]);
    },
    state: callOut,
    broken: callOut,
  });
  const timer = setInterval(() => {
    if (answers.size === 0) callOut();
    for (const [reply, { claim }] of answers) if (claim.id !== side.claim.id) tellRival(side, reply);
  }, REPEAT_MS);

  return {
    check: line.check,
    close() {
      closed = true;
      clearInterval(timer);
      line.close();
    },
  };
}
