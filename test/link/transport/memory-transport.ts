import { roomOf } from '../../../src/link/protocol/room';

/**
 * A `Transport` within one process, routed as the relay routes. Hosts and guests share the one object.
 * `frames` lists every text that was sent, as `{ from: 'host' | 'guest', text }`.
 */
export function memoryTransport() {
  const lines = new Set();
  const frames = [];
  let made = 0;
  let severed = false;
  let held = null;

  const present = (role, room) => [...lines].filter((line) => line.link && line.role === role && line.room === room);

  /** An event is lost if its line is lost first. */
  function post(line, event) {
    const { link } = line;
    queueMicrotask(() => line.link === link && lines.has(line) && event(line.on));
  }

  function carry(from, text, receivers, event) {
    frames.push({ from, text });
    for (const line of receivers) {
      const { link } = line;
      const deliver = () => line.link === link && post(line, event);
      if (held?.from.includes(from)) held.deliveries.push(deliver);
      else deliver();
    }
  }

  function hostChanged(room) {
    for (const guest of present('guest', room)) post(guest, (on) => on.state('open'));
  }

  function connect(line) {
    if (severed || line.link || !lines.has(line)) return;
    line.link = `link${++made}`;
    post(line, (on) => on.state(line.role === 'host' ? line.room : 'open'));
    if (line.role === 'host') hostChanged(line.room);
  }

  function disconnect(line) {
    const { link, role, room } = line;
    if (!link) return;
    line.link = null;
    queueMicrotask(() => lines.has(line) && line.on.state(role === 'host' ? null : 'lost'));
    if (role === 'host') hostChanged(room);
    else for (const host of present('host', room)) post(host, (on) => on.left(link));
  }

  function open(role, room, on) {
    const line = { role, room, on, link: null };
    lines.add(line);
    connect(line);
    const close = () => {
      lines.delete(line);
      disconnect(line);
    };
    return [line, { check: () => connect(line), close }];
  }

  return {
    host(hostKey, on) {
      const [line, controls] = open('host', roomOf(hostKey), on);
      const named = (guest) => (line.link ? present('guest', line.room).filter(({ link }) => link === guest) : []);
      return {
        ...controls,
        send: (guest, text) => line.link && carry('host', text, named(guest), (to) => to.receive(text)),
        /** What was sent before arrives first. The guest comes back at `restore`, or its own `check`. */
        drop: (guest) => named(guest).forEach((each) => queueMicrotask(() => disconnect(each))),
      };
    },
    join(room, on) {
      const [line, controls] = open('guest', room, on);
      function send(text) {
        const { link } = line;
        if (link) carry('guest', text, present('host', room), (to) => to.receive(link, text));
      }
      return { ...controls, send };
    },
    frames,
    /** Loses every line, and the frames on their way. */
    cut() {
      severed = true;
      lines.forEach(disconnect);
    },
    restore() {
      severed = false;
      lines.forEach(connect);
    },
    /** Keeps back what 'host' or 'guest' sends, or both, until `release`. */
    hold(from) {
      held = { from: from ? [from] : ['host', 'guest'], deliveries: held?.deliveries ?? [] };
    },
    release() {
      for (const deliver of held?.deliveries ?? []) deliver();
      held = null;
    },
  };
}
