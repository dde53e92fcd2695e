import type { Game } from '../../table/model/game';
import { Store } from '../stores';
import { Device } from './device';

/** Each sound is a few bursts of filtered noise: clicks for dice, one soft sweep for a card. */
const SOUNDS = {
  dice: { starts: [0, 0.05, 0.11, 0.19], seconds: 0.04, hertz: 2400, sharpness: 5, volume: 0.35 },
  cards: { starts: [0], seconds: 0.13, hertz: 4200, sharpness: 0.7, volume: 0.07 },
} as const;

function sound(context: AudioContext, game: Game): void {
  const { starts, seconds, hertz, sharpness, volume } = SOUNDS[game];
  const buffer = context.createBuffer(1, Math.ceil(seconds * context.sampleRate), context.sampleRate);
  buffer
    .getChannelData(0)
    .forEach((_, at, samples) => (samples[at] = (Math.random() * 2 - 1) * (1 - at / samples.length) ** 2));
  for (const start of starts) {
    const source = new AudioBufferSourceNode(context, { buffer });
    const filter = new BiquadFilterNode(context, {
      type: 'bandpass',
      frequency: hertz * (0.8 + Math.random() * 0.4),
      Q: sharpness,
    });
    source
      .connect(filter)
      .connect(new GainNode(context, { gain: volume }))
      .connect(context.destination);
    source.start(context.currentTime + start);
  }
}

/** The sound and the buzz of dice and cards. */
export class Cues extends Store {
  #audio: AudioContext | undefined;

  startAudio(): void {
    if (!this.#audible) return;
    this.#audio ??= new AudioContext();
    if (this.#audio.state !== 'running') void this.#audio.resume();
  }

  play(game: Game): void {
    this.startAudio();
    // Sounds given to audio that has stopped would all come at once when it starts.
    if (this.#audible && this.#audio?.state === 'running') sound(this.#audio, game);
    this.#buzz(12);
  }

  /** It is this player's turn, or their turn to defend. */
  summon(): void {
    this.#buzz([120, 80, 120]);
  }

  /** Browsers allow neither sound nor buzz until the page has been touched. */
  get #allowed(): boolean {
    const { navigator } = this.page;
    return !('userActivation' in navigator) || navigator.userActivation.hasBeenActive;
  }

  get #audible(): boolean {
    return this.#allowed && this.stores.get(Device).state.getState().sounds;
  }

  #buzz(pattern: VibratePattern): void {
    const { navigator } = this.page;
    if (this.#allowed && this.stores.get(Device).state.getState().haptics && 'vibrate' in navigator)
      navigator.vibrate(pattern);
  }
}
