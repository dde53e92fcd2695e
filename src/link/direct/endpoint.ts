import { base64nopad, hex } from '@scure/base';
import * as v from 'valibot';

const MOST_ADDRESSES = 6;
const IceWord = v.pipe(v.string(), v.regex(/^[\w+/=-]{4,256}$/));
const Address = v.tuple([
  v.pipe(v.string(), v.regex(/^[\da-f.:]{2,45}$|^[\w-]{1,63}\.local$/i)),
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(65_535)),
]);

/** All that differs between two descriptions of a data channel. The rest would double the size of a code. */
export const Endpoint = v.object({
  user: IceWord,
  password: IceWord,
  print: v.pipe(v.string(), v.regex(/^[A-Za-z\d+/]{42}[AEIMQUYcgkosw048]$/)),
  at: v.pipe(v.array(Address), v.maxLength(MOST_ADDRESSES)),
});
export type Endpoint = v.InferOutput<typeof Endpoint>;

export function endpointOf(sdp: string): Endpoint {
  const value = (name: string): string => new RegExp(`^a=${name}(\\S+)`, 'mi').exec(sdp)?.[1] ?? '';
  const at = [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gim)]
    .map(([, address, port]) => [address, Number(port)])
    .filter((address) => v.is(Address, address))
    // A phone has many IPv6 addresses, which must not crowd out its one on the Wi-Fi.
    .sort(([a], [b]) => Number(a.includes(':')) - Number(b.includes(':')));
  return {
    user: value('ice-ufrag:'),
    password: value('ice-pwd:'),
    print: base64nopad.encode(hex.decode(value('fingerprint:sha-256 ').replaceAll(':', ''))),
    at: at.slice(0, MOST_ADDRESSES),
  };
}

/** The offering side starts the encryption, so a second player who scans the same code cannot spoil it for the first. */
export function descriptionOf(
  type: 'offer' | 'answer',
  { user, password, print, at }: Endpoint,
): RTCSessionDescriptionInit {
  const lines = [
    'v=0',
    'o=- 1 1 IN IP4 127.0.0.1',
    's=-',
    't=0 0',
    'a=group:BUNDLE 0',
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    'a=mid:0',
    'a=sctp-port:5000',
    `a=ice-ufrag:${user}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${hex
      .encode(base64nopad.decode(print))
      .toUpperCase()
      .replace(/..(?!$)/g, '$&:')}`,
    `a=setup:${type === 'offer' ? 'active' : 'passive'}`,
    ...at.map(
      ([address, port], index) =>
        `a=candidate:${index} 1 udp ${2_122_260_223 - 256 * index} ${address} ${port} typ host`,
    ),
  ];
  return { type, sdp: `${lines.join('\r\n')}\r\n` };
}

/** Without permission to use the camera, a browser gives names in place of addresses, and many networks do not look them up. */
export function isHidden({ at }: Endpoint): boolean {
  return at.every(([address]) => address.endsWith('.local'));
}
