import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { expect, onTestFinished, test } from 'vitest';
import { turnAway } from '../../../src/link/host/seating';
import { socketTransport } from '../../../src/link/transport/socket-transport';
import { Hosting } from '../../../src/store/link/hosting';
import { Transports } from '../../../src/store/link/transports';
import { startApp } from '../../app/start-app';
import { relayOn } from '../../server/sockets';
import { edit, roll, sit } from '../../table/sit';
import { until } from '../../until';
import { linkedTable } from '../linked-table';

test('edits wait through a relay restart, and trample none of the GM’s', async () => {
  const relay = await relayOn();
  const at = await linkedTable({ transport: socketTransport(relay.origin) });
  const wren = await at.seat('wren');
  await relay.close();
  await until(() => expect(wren.state.online).toBe(false));
  await wren.send(edit('wren', 'notes', 'Written while away'));
  expect(await wren.send(roll('wren', 'notice'))).toMatchObject({ kind: 'cutOff' });
  await at.gm.send(edit('wren', 'concept', 'Pardoned'));

  await relayOn({ port: Number(new URL(relay.origin).port) });
  await until(() => expect(wren.state).toMatchObject({ online: true, waitingEdits: 0 }));
  for (const sheet of [wren.ownSheet(), (await at.stored()).sheets[0]])
    expect(sheet).toMatchObject({ notes: 'Written while away', concept: 'Pardoned' });

  await at.changeSeating((seating) => turnAway(seating, wren.self.token));
  await until(() => expect(wren.state.standing).toBe('removed'));
});

test('a GM whose origin the relay does not serve is given that reason', async () => {
  const relay = await relayOn({ origins: ['https://app.example'] });
  const gm = await startApp({ records: sit('dice').records, transport: socketTransport(relay.origin) });
  await gm.get(Hosting).start();
  await until(() => expect(gm.state(Transports).trouble).toBe('origin'));
});

test('a relay can give only its own reasons, and pass only text', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const relay = new Server(server);
  relay.on('connection', (client) => {
    client.emit('fromHost', null);
    client.emit('fromGuest', 'guest', 7);
    for (const word of ['removed', 'outdated', 'toString', {}, 'full']) client.emit('refused', word);
  });
  const transport = socketTransport(`http://127.0.0.1:${server.address().port}`);
  const [guest, host] = [[], []];
  const lines = [
    transport.join('room', { receive: (text) => guest.push(text), state: (state) => guest.push(state) }),
    transport.host('key', { receive: (_, text) => host.push(text), left() {}, state: (_, why) => host.push(why) }),
  ];
  onTestFinished(() => (lines.forEach((line) => line.close()), relay.close()));
  await until(() => expect(guest).toEqual(['open', 'lost', 'lost', 'lost', 'lost', 'full']));
  await until(() => expect(host).toEqual([undefined, undefined, undefined, undefined, 'full']));
});
