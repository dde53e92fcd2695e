import { createStore } from 'zustand/vanilla';
import { Store } from '../../store/stores';

/** Sooner than this, a second tap may be a slip, and a control that has just changed has not been read. */
export const MOMENT_MS = 500;
/** How far the second tap of a careless pair strays from the first. */
const STRAY_PX = 20;
const CONTROLS = 'button, summary, a[href], input[type=checkbox], input[type=radio]';

interface Tap {
  control: Element;
  click: MouseEvent;
  /** Where the control was, before the tap could move it. */
  edges: DOMRect;
  time: number;
}

/** A click on a dialog itself is one on its backdrop. */
const isBackdrop = (target: Element): boolean => target instanceof HTMLDialogElement;
const isGuarded = (target: Element): boolean => isBackdrop(target) || target.closest('[data-once]') !== null;

/** The place ends at the control's edges, so that a neighbour can be tapped at once. */
function isInPlaceOf({ control, click, edges }: Tap, { clientX: x, clientY: y }: MouseEvent): boolean {
  const inside = x >= edges.left && x <= edges.right && y >= edges.top && y <= edges.bottom;
  return (inside || isBackdrop(control)) && Math.hypot(x - click.clientX, y - click.clientY) <= STRAY_PX;
}

/** Drops the second half of a double tap, if either half is on a control marked `once`. */
export class Taps extends Store {
  /** `hurried` says, for a moment, that the main button was tapped again. */
  readonly state = createStore(() => ({ hurried: false }));
  #last: Tap | null = null;
  #pointer = '';
  #key = '';
  #actedAt = -Infinity;
  #working = 0;

  watch(root: HTMLElement): void {
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => unknown,
    ): void => root.addEventListener(type, listener, { capture: true, signal: this.stores.signal });
    on('pointerdown', ({ pointerType }) => (this.#pointer = pointerType));
    // A slip must not take the focus from the field of a dialog that has just opened.
    on('mousedown', (event) => this.#isSlip(event) && event.preventDefault());
    on('click', (event) => (this.#isSlip(event) ? this.#drop(event) : this.#count(event)));
    // After new text or another key, the next Enter means something new.
    on('input', (event) => event instanceof InputEvent && (this.#last = null));
    on('keydown', ({ key }) => {
      if (key !== this.#key) this.#last = null;
      this.#key = key;
      this.#actedAt = performance.now();
    });
    on('change', () => (this.#actedAt = performance.now()));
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

  #isSlip(event: MouseEvent): boolean {
    const { target, detail: clicks } = event;
    const last = this.#last;
    if (!last || performance.now() - last.time >= MOMENT_MS || !(target instanceof Element)) return false;
    if (!isGuarded(last.control) && !isGuarded(target)) return false;
    const again = !isBackdrop(last.control) && last.control.contains(target);
    // A key makes no clicks. An opener hands the focus to its dialog, so that is where a doubled key lands.
    if (clicks === 0) return again || (last.click.detail === 0 && last.control.hasAttribute('aria-haspopup'));
    // The system counts a mouse's clicks, but not every browser counts a finger's.
    return this.#pointer === 'mouse' ? clicks > 1 : again || isInPlaceOf(last, event);
  }

  #drop(click: MouseEvent): void {
    click.preventDefault();
    click.stopPropagation();
    if (!this.#last?.control.hasAttribute('data-main')) return;
    this.state.setState({ hurried: true });
    setTimeout(() => this.state.setState({ hurried: false }), MOMENT_MS);
  }

  #count(click: MouseEvent): void {
    const { target } = click;
    const control = target instanceof Element && (isBackdrop(target) ? target : target.closest(CONTROLS));
    if (!control || control.ariaDisabled) return;
    this.#actedAt = performance.now();
    const edges = (control.closest('label') ?? control).getBoundingClientRect();
    this.#last = { control, click, edges, time: this.#actedAt };
    this.state.setState({ hurried: false });
  }
}
