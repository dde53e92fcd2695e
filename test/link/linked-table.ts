import { randomUUID } from 'node:crypto';
import { expect, onTestFinished } from 'vitest';
import { joinTable } from '../../src/link/guest/guest';
import { ownSheet } from '../../src/link/guest/outbox';
import { hostTable } from '../../src/link/host/host';
import { admit, assign } from '../../src/link/host/seating';
import { PROTOCOL } from '../../src/link/protocol/messages';
import { keyPairOf, keyText } from '../../src/link/seal/session';
import { sealedGuest } from '../../src/link/seal/sealed-guest';
import { sealedHost } from '../../src/link/seal/sealed-host';
import { FIRST_CLAIM } from '../../src/table/model/claim';
import { command, openDevice } from '../storage/device';
import { sit } from '../table/sit';
import { until } from '../until';
import { memoryCache } from './guest/memory-cache';
import { memoryTransport } from './transport/memory-transport';

const CODE = 'c'.repeat(25);
export const SEAL_SECRET = 's'.repeat(50);
const NO_GUESTS = { hostKey: 'k'.repeat(25), sealSecret: SEAL_SECRET, code: CODE, guests: [], barred: [] };

export function guestWith(transport, invite, data) {
  const cache = memoryCache(data);
  const guest = { self: data.self, data: cache.data, ownSheet: () => ownSheet(cache.data()), updates: [] };
  guest.link = joinTable(transport, invite, {
    self: data.self,
    cache,
    newId: randomUUID,
    onUnsaved() {},
    onRefusal() {},
    onChange: (state) => (guest.state = state),
  });
  guest.link.subscribe((update) => guest.updates.push(update));
  guest.send = (intent) => guest.link.send(command(intent));
  onTestFinished(guest.link.close);
  return guest;
}

/** A host that answers every sealed hello with one message. */
export async function hostSaying(transport, { hostKey, sealSecret, code }, message) {
  const host = { heard: [] };
  const own = keyPairOf(sealSecret);
  const line = sealedHost(transport, hostKey, own, {
    receive(guest, text) {
      const { type, stream } = JSON.parse(text);
      host.heard.push(type);
      if (type === 'hello') line.send(guest, JSON.stringify({ ...message, stream }));
    },
    left() {},
    isSeated: () => false,
    state: (room) => (host.invite = { room, code, key: keyText(own) }),
  });
  onTestFinished(line.close);
  await until(() => expect(host.invite).toBeDefined());
  return Object.assign(host, { close: line.close });
}

/** A GM's device with a table, open in any number of tabs. */
export async function linkedTable(given = {}) {
  const { tabCount = 1, records = sit('dice').records, transport = memoryTransport() } = given;
  let seating = { ...NO_GUESTS, ...given.seating };
  const device = openDevice();
  const [id] = await device.addTables([records]);
  const tabs = [];
  const at = { transport, state: null, stored: async () => (await device.readBackup(id)).tables[0] };
  at.changeSeating = async (change) => {
    seating = change(seating);
    for (const { host } of tabs) host.review();
  };
  for (let count = 0; count < tabCount; count++) {
    const tab = await device.openTab(id);
    const side = {
      table: tab.table,
      claim: given.claim ?? FIRST_CLAIM,
      seating: () => seating,
      changeSeating: at.changeSeating,
    };
    tabs.push({ ...tab, host: hostTable(transport, side, (state) => (at.state = state)) });
    onTestFinished(tabs.at(-1).host.close);
  }
  await until(() => expect(at.state?.room).toBeTruthy());
  const { room, key } = at.state;
  at.invite = { room, code: CODE, key };

  at.ask = (name, code = CODE) => {
    const self = { token: name.padEnd(25, '0'), name, screen: false };
    return guestWith(transport, { room, code, key }, { self });
  };
  at.seat = async (characterId) => {
    const guest = at.ask(characterId);
    await at.changeSeating((now) =>
      assign(admit(now, { ...guest.self, id: characterId, characterId: null }), characterId, characterId),
    );
    await until(() => expect(guest.state?.online).toBe(true));
    return guest;
  };
  /** A client that speaks the link's messages by hand. */
  at.speak = async (token, hello = {}) => {
    const [heard, states, tabs] = [[], [], new Set()];
    const line = sealedGuest(transport, room, key, {
      receive: (text, reply) => heard.push(JSON.parse(text)) && tabs.add(reply),
      state: (state) => states.push(state),
      broken: () => states.push('broken'),
    });
    onTestFinished(line.close);
    const send = (text) => tabs.forEach((reply) => reply(text));
    const say = (message) => send(JSON.stringify(message));
    const self = { token, name: 'By hand', screen: false };
    line.greet(JSON.stringify({ type: 'hello', protocol: PROTOCOL, stream: 'stream', code: CODE, ...self, ...hello }));
    await until(() => expect(tabs.size).toBe(tabCount));
    return { send, say, heard, states, bodies: () => heard.map(({ body }) => body) };
  };
  return Object.assign(at, { gm: tabs[0] });
}
