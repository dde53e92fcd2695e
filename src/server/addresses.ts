import type { AddressInfo } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

const EVERYWHERE = ['0.0.0.0', '::'];

const origin = (scheme: string, host: string, port: number): string =>
  `${scheme}://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** The GM's own address. Browsers treat `localhost` as secure, and keep its data whatever the network. */
export function localOrigin(scheme: string, { address, port }: AddressInfo): string {
  return origin(scheme, EVERYWHERE.includes(address) ? 'localhost' : address, port);
}

/** Where other devices can reach a server that listens at `bound`, likeliest home network first. */
export function lanOrigins(
  scheme: string,
  bound: AddressInfo,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>,
): string[] {
  const isHome = (address: string): number => Number(address.startsWith('192.168.'));
  return Object.values(interfaces)
    .flatMap((each) => each ?? [])
    .filter(
      ({ internal, family, address }) =>
        !internal && (address === bound.address || (family === 'IPv4' && EVERYWHERE.includes(bound.address))),
    )
    .sort((a, b) => isHome(b.address) - isHome(a.address))
    .map(({ address }) => origin(scheme, address, bound.port));
}
