import type { AddressInfo } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

const EVERYWHERE = ['0.0.0.0', '::'];

const origin = (scheme: string, host: string, port: number): string =>
  `${scheme}://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** The GM's own address. Browsers treat `localhost` as secure, and keep its data whatever the network. */
export function localOrigin(scheme: string, { address, port }: AddressInfo): string {
  return origin(scheme, EVERYWHERE.includes(address) ? 'localhost' : address, port);
}

const VIRTUAL_NAME =
  /^(br-|bridge|cni|docker|ham|lx[cd]|podman|ppp|tap|tun|utun|vboxnet|veth|virbr|vmnet|vnic|wg|zt)|bluetooth|hyper-v|nordlynx|tailscale|virtual|vmware|vpn|warp|wireguard|wsl|zerotier/i;
/** Windows calls some of them just "Ethernet 2". These are VirtualBox, VMware, Hyper-V, Parallels, Docker and tunnels. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:15:5d|00:1c:42|02:42|00:ff|00:00:00:00:00:00)/i;

/** Each reason outweighs all those after it. */
function unlikeliness(name: string, { address, mac }: NetworkInterfaceInfo): number {
  return [
    // An adapter gives itself such an address when it is on no network.
    address.startsWith('169.254.'),
    VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac),
    !/^(wl|wi-?fi)/i.test(name),
    !address.startsWith('192.168.'),
  ].reduce((total, against) => 2 * total + Number(against), 0);
}

/** Where other devices can reach a server that listens at `bound`: Wi-Fi first, then wired, then virtual adapters. */
export function lanOrigins(
  scheme: string,
  bound: AddressInfo,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>,
): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, each = []]) => each.map((info) => ({ ...info, rank: unlikeliness(name, info) })))
    .filter(
      ({ internal, family, address }) =>
        !internal && (address === bound.address || (family === 'IPv4' && EVERYWHERE.includes(bound.address))),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => origin(scheme, address, bound.port));
}
