import { base64 } from '@scure/base';

/** 64 words, so that each stands for six bits. No two look or sound much alike. */
const WORDS = `acorn anchor apple arrow badger banner barrel beacon
  bridge button cactus candle castle cherry cloud comet
  copper crown dagger desert dolphin dragon eagle ember
  feather fiddle forest garden giant goblet hammer harbour
  helmet honey island ivory jungle kettle ladder lantern
  lemon magnet meadow mirror needle ocean orchard otter
  pepper pirate quill rabbit river saddle shadow spider
  temple thunder tiger tulip violet wagon walnut wizard`.split(/\s+/);

const SHOWN = 4;

/** What both devices show for a session. Its label is the start of the handshake's hash, which neither can choose. */
export function wordsOf(label: string): string {
  return Array.from(base64.decode(label).subarray(0, SHOWN), (byte) => WORDS[byte % WORDS.length]).join(' ');
}
