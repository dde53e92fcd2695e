import { createStore } from 'zustand/vanilla';
import { Store } from '../../store/stores';

/** Sooner than this, a second tap is a slip, and a control that has just changed has not been read. */
export const MOMENT_MS = 500;
/** How far the second tap of a careless pair strays from the first. */
const STRAY_PX = 20;
const CONTROLS = 'button, summary, a[href], input[type=checkbox], input[type=radio]';

export type Spot = Record<'left' | 'top' | 'right' | 'bottom', number>;

interface Tap {
  control: Element;
  time: number;
  /** A key has none. */
  spot: Spot | null;
}

/** It ends at the control's edges, so that a neighbour can be tapped at once. */
function spotOf({ detail, clientX: x, clientY: y }: MouseEvent, control: Element): Spot | null {
  const area = control instanceof HTMLDialogElement ? document.documentElement : (control.closest('label') ?? control);
  if (area === control && detail === 0) return null;
  const { left, top, right, bottom } = area.getBoundingClientRect();
  return {
    left: Math.max(left, x - STRAY_PX),
    top: Math.max(top, y - STRAY_PX),
    right: Math.min(right, x + STRAY_PX),
    bottom: Math.min(bottom, y + STRAY_PX),
  };
}

const isIn = (spot: Spot | null, { clientX: x, clientY: y }: MouseEvent): boolean =>
  spot !== null && x >= spot.left && x <= spot.right && y >= spot.top && y <= spot.bottom;

const repeats = (control: Element | null): boolean => control?.hasAttribute('data-repeats') ?? false;

/** Makes a double tap count once, whatever its second half lands on. */
export class Taps extends Store {
  /** `shielded` is where the last tap was. `hurried` says that the main button was tapped again. Both last a moment. */
  readonly state = createStore<{ shielded: Spot | null; hurried: boolean }>(() => ({ shielded: null, hurried: false }));
  #last: Tap | null = null;
  #actedAt = -Infinity;
  #working = 0;
  #lastKeys: string[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  watch(root: HTMLElement): void {
    const options = { capture: true, signal: this.stores.signal };
    root.addEventListener('click', (event) => this.#judge(event), options);
    // A backdrop closes its dialog before there is a click.
    root.addEventListener(
      'pointerup',
      (event) => event.target instanceof HTMLDialogElement && this.#count(event, event.target),
      options,
    );
    // Enter after new text sends something new.
    root.addEventListener('input', (event) => event instanceof InputEvent && this.#forget(), options);
    root.addEventListener('keydown', ({ key }) => (this.#lastKeys = [key, ...this.#lastKeys.slice(0, 1)]), options);
    for (const type of ['keydown', 'change'])
      root.addEventListener(type, () => (this.#actedAt = performance.now()), options);
  }

  /** Whether a change on the screen just now follows from something that this user did. */
  isActing(): boolean {
    return this.#working > 0 || performance.now() - this.#actedAt < MOMENT_MS;
  }

  /** The user is acting for as long as the work of a tap takes. */
  async follow(work: Promise<unknown>): Promise<void> {
    this.#working++;
    await work.finally(() => {
      this.#working--;
      this.#actedAt = performance.now();
    });
  }

  #judge(event: MouseEvent): void {
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    if (this.#isDouble(event, control)) {
      event.preventDefault();
      event.stopPropagation();
      if (this.#last?.control.hasAttribute('data-main')) this.state.setState({ hurried: true });
    } else if (control && !control.matches('[aria-disabled=true]')) this.#count(event, control);
  }

  #isDouble(event: MouseEvent, control: Element | null): boolean {
    const last = this.#last;
    if (!last || performance.now() - last.time >= MOMENT_MS) return false;
    if (repeats(last.control) && repeats(control)) return false;
    if (control === last.control && (event.detail === 0 || control.hasAttribute('data-main'))) return true;
    if (event.detail > 0) return isIn(last.spot, event);
    // An opener hands the focus to its dialog, so that is where the second of a doubled key lands.
    const [key, keyBefore] = this.#lastKeys;
    return !last.spot && last.control.hasAttribute('aria-haspopup') && key !== undefined && key === keyBefore;
  }

  #count(event: MouseEvent, control: Element): void {
    this.#forget();
    const spot = spotOf(event, control);
    this.#actedAt = performance.now();
    this.#last = { control, spot, time: this.#actedAt };
    this.#timer = setTimeout(() => this.#unshield(), MOMENT_MS);
    if (!spot || repeats(control)) return;
    control.setAttribute('data-shielded', '');
    this.state.setState({ shielded: spot });
  }

  #forget(): void {
    this.#unshield();
    this.#last = null;
  }

  #unshield(): void {
    clearTimeout(this.#timer);
    this.#last?.control.removeAttribute('data-shielded');
    this.state.setState({ shielded: null, hurried: false });
  }
}
