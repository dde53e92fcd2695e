// What a browser has and happy-dom lacks.
import { Blob, File } from 'node:buffer';
import { setImmediate } from 'node:timers';
import { testOdds } from '../../src/rules/dice/odds';
import { ForecastQueue } from '../../src/store/play/forecast-queue';

/** Stands in for both workers. A forecast stops at its first figure, unless a test sets `Worker.refines`. */
class Worker {
  static refines = false;
  #queue = new ForecastQueue();
  postMessage(asked) {
    setImmediate(() => {
      if (typeof asked === 'string') return this.onmessage({ data: [asked, testOdds(JSON.parse(asked))] });
      this.#queue.want(asked);
      const answers = asked.map(() => this.#queue.step());
      while (Worker.refines && !this.#queue.isIdle) answers.push(this.#queue.step());
      this.onmessage({ data: answers.filter(Boolean) });
    });
  }
}

/** Everything counts as on screen. */
class IntersectionObserver {
  constructor(report) {
    this.observe = () => report([{ isIntersecting: true }]);
  }
  disconnect() {}
}

/** Nothing is laid out, so every list item is one row high, in a box with room for a hundred. */
class ResizeObserver {
  #watched = new Set();
  constructor(report) {
    this.report = report;
  }
  observe(target) {
    const contentRect = { width: 400, height: target.tagName === 'LI' ? 40 : 4000 };
    this.#watched.add(target);
    setImmediate(() => this.#watched.has(target) && this.report([{ target, contentRect }]));
  }
  unobserve(target) {
    this.#watched.delete(target);
  }
  disconnect() {
    this.#watched.clear();
  }
}

Object.assign(globalThis, { Worker, IntersectionObserver, ResizeObserver, Blob, File });
document.defaultView.ResizeObserver = ResizeObserver;
Object.defineProperties(HTMLElement.prototype, {
  clientWidth: { get: () => 400 },
  clientHeight: { get: () => 300 },
  offsetParent: {
    get() {
      return this.parentElement;
    },
  },
});

// A browser marks a cancelled animation's promise as handled, and calls `onfinish` on the animation. happy-dom does neither.
const { animate } = Element.prototype;
Element.prototype.animate = function (...given) {
  const animation = animate.apply(this, given);
  animation.finished.catch(() => {});
  let onfinish = null;
  return Object.defineProperty(animation, 'onfinish', {
    get: () => onfinish,
    set: (handler) => (onfinish = handler?.bind(animation) ?? null),
  });
};
