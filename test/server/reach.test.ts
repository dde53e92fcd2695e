import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { lanOrigins } from '../../src/server/addresses';
import { parseOptions } from '../../src/server/options';
import { relayOn } from './sockets';

function firstWord(relay, origin) {
  const extraHeaders = origin ? { origin } : {};
  const socket = io(relay.origin, {
    auth: { hostKey: 'k'.repeat(25) },
    transports: ['websocket'],
    forceNew: true,
    extraHeaders,
  });
  onTestFinished(() => socket.disconnect());
  return new Promise((resolve) => socket.onAny((event, detail) => resolve(event === 'refused' ? detail : event)));
}

test('a relay serves any origin, or with --origins only those and its own', async () => {
  expect(await firstWord(await relayOn(), 'https://other.example')).toBe('room');
  const { origins } = parseOptions(['--origins', 'https://App.example/saga/, http://b.example:8080']);
  const relay = await relayOn({ origins });
  for (const served of ['https://app.example', 'http://b.example:8080', relay.origin])
    expect(await firstWord(relay, served)).toBe('room');
  for (const other of ['https://other.example', 'http://app.example', 'null', undefined])
    expect(await firstWord(relay, other)).toBe('origin');
});

test.each(['', 'app.example', 'https://a.example,'])('--origins “%s” is refused', (text) => {
  expect(() => parseOptions(['--origins', text])).toThrow('--origins takes origins');
});

test.each([
  ['VirtualBox on Windows', ['Ethernet 2', '192.168.56.1', '0a:00:27:00:00:0c'], ['Wi-Fi', '10.0.0.7']],
  ['WSL', ['vEthernet (WSL)', '192.168.176.1'], ['Ethernet', '172.20.1.7']],
  ['VMware', ['VMware Network Adapter VMnet8', '192.168.19.1'], ['WLAN', '192.168.178.20']],
  ['libvirt', ['virbr0', '192.168.122.1'], ['enp3s0', '10.1.1.7']],
  ['a virtual machine on a Mac', ['bridge100', '192.168.64.1'], ['en0', '172.20.10.2']],
  ['a VPN', ['utun4', '192.168.200.2', '00:00:00:00:00:00'], ['en0', '10.0.0.7']],
  ['a cable to nowhere', ['en5', '169.254.3.3'], ['en0', '10.0.0.7']],
])('the real address comes before that of %s', (_, ...adapters) => {
  const interfaces = Object.fromEntries(
    adapters.map(([name, address, mac = 'a4:83:e7:01:02:03']) => [
      name,
      [{ address, mac, family: 'IPv4', internal: false }],
    ]),
  );
  expect(lanOrigins('http', { address: '::', port: 7242 }, interfaces)).toEqual(
    adapters.toReversed().map(([, address]) => `http://${address}:7242`),
  );
});
