import { Refused, refuseLocally } from '../../table/model/refusal';
import { descriptionOf, type Endpoint, endpointOf } from './endpoint';
import { openPipe, type Pipe } from './pipe';

/** One end of a direct link that is being made. */
export interface Peer {
  endpoint: Endpoint;
  pipe: Pipe;
  /** For the end that made the offer. */
  accept: (reply: Endpoint) => Promise<void>;
}

const GATHER_MS = 3000;
const CAMERA_MS = 15_000;

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * A browser offers its addresses on every network only to a page that may use the camera, and some only while it does.
 * Otherwise it offers one name, for the network that leads to the internet: on a phone that is the hotspot, the wrong one.
 * Safari offers only that network, camera or not.
 */
async function withCamera(page: Window, work: () => Promise<void>): Promise<void> {
  const camera = Promise.resolve()
    .then(() => page.navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment' } }))
    .catch(() => null);
  await Promise.race([camera, pause(CAMERA_MS)]);
  await work().finally(() => void camera.then((stream) => stream?.getTracks().forEach((track) => track.stop())));
}

/** Makes an offer, or the answer to one. With no STUN or TURN server named, only the local network is used. */
export async function openPeer(page: Window, offer?: Endpoint): Promise<Peer> {
  const connection = new RTCPeerConnection({ iceServers: [] });
  const pipe = openPipe(connection);
  const gathered = new Promise<void>((resolve) => {
    connection.onicecandidate = ({ candidate }) => void (candidate ?? resolve());
  });
  try {
    await withCamera(page, async () => {
      if (offer) await connection.setRemoteDescription(descriptionOf('offer', offer));
      await connection.setLocalDescription();
      await Promise.race([gathered, pause(GATHER_MS)]);
    });
    const endpoint = endpointOf(connection.localDescription?.sdp ?? '');
    if (endpoint.at.length === 0)
      refuseLocally('This device shows no network. Join the Wi-Fi or hotspot, allow the camera, and try again.');
    return { endpoint, pipe, accept: (reply) => connection.setRemoteDescription(descriptionOf('answer', reply)) };
  } catch (error) {
    pipe.close();
    throw error;
  }
}

/** Whether a new pipe comes up, before it is closed. */
export function comesUp(pipe: Pipe): Promise<boolean> {
  return new Promise((resolve) =>
    pipe.listen({ receive: () => undefined, tooLong: pipe.close, change: () => resolve(pipe.state() === 'up') }),
  );
}

/** Why a step of linking failed, in words for the user. */
export function problemOf(error: unknown): string {
  return error instanceof Refused
    ? error.message
    : 'This browser could not make a direct link. Check that WebRTC is not turned off in it, or use another.';
}
