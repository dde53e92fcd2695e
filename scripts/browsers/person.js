import { setTimeout as sleep } from 'node:timers/promises';
import { until } from './programs.js';

/**
 * @typedef {object} Tab What each browser's own protocol supplies.
 * @property {string} version
 * @property {(url: string) => Promise<unknown>} go
 * @property {(expression: string) => Promise<any>} evaluate Gives only a string or a number.
 * @property {(actions: object[]) => Promise<unknown>} perform WebDriver's input actions.
 * @property {() => Promise<string>} picture A PNG, in base 64.
 * @property {(selector: string, path: string) => Promise<void>} chooseFile
 * @property {(ask: () => Promise<void>) => Promise<string>} download Gives the path of the file that `ask` saves.
 * @property {() => Promise<void>} close
 *
 * @typedef {object} Browser
 * @property {() => string | null} missing What to install, if anything.
 * @property {(folder: string, size: { width: number, height: number }) => Promise<Tab>} open
 */

/** Runs in the page. Gives the middle of the control with this name, once it is at rest and a tap would reach it. */
async function spotOf(selector, name) {
  const wordsIn = (node) =>
    node.nodeType === Node.TEXT_NODE
      ? node.data
      : node.nodeType !== Node.ELEMENT_NODE || node.ariaHidden === 'true'
        ? ''
        : ` ${node.ariaLabel ?? [...node.childNodes].map(wordsIn).join('')} `;
  const nameOf = (each) =>
    wordsIn(each.labels?.[0] ?? each)
      .replace(/\s+/g, ' ')
      .trim();
  const front = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const shown = [...front.querySelectorAll(selector)].filter((each) => each.getClientRects().length > 0);
  const control = shown.find((each) => (name instanceof RegExp ? name.test(nameOf(each)) : name === nameOf(each)));
  if (!control) throw new Error(`There is no ${name} among: ${shown.map(nameOf).join(' | ')}`);
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const middle = () => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2].map(Math.round);
  };
  const before = middle();
  await document.fonts.ready;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  if (String(before) !== String(middle())) throw new Error(`${name} keeps moving.`);
  if (control.matches('[aria-disabled=true], :disabled')) throw new Error(`${name} is inactive.`);
  if (!control.contains(document.elementFromPoint(...before))) throw new Error(`${name} is covered.`);
  return before;
}

/** Runs in the page. */
function watchForFaults() {
  const faults = (window.faults = []);
  // A notice that layout is finished in the next frame, with no error behind it.
  addEventListener('error', ({ message }) => /^ResizeObserver loop/.test(message) || faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => faults.push(`Blocked: ${violatedDirective}`));
}

/**
 * Someone at a tab, with a real pointer and keyboard. Each deed waits for its control.
 * @param {Tab} tab
 * @param {string} origin
 */
export function personAt(tab, origin) {
  async function run(inPage, ...args) {
    const given = args.map((each) => (each instanceof RegExp ? String(each) : JSON.stringify(each)));
    return JSON.parse(await tab.evaluate(`(async () => JSON.stringify((await (${inPage})(${given})) ?? null))()`));
  }
  const read = (selector) =>
    run(
      (selector) => [...document.querySelectorAll(selector)].map((e) => e.value ?? e.textContent).join('\n'),
      selector,
    );

  const point = (...actions) => tab.perform([{ type: 'pointer', id: 'mouse', actions }]);

  const person = {
    ...tab,
    run,
    read,
    /** Loads the page afresh, even where only the fragment differs. */
    async visit(fragment = '') {
      await person.expectNoFaults();
      await tab.go('about:blank');
      await tab.go(`${origin}/${fragment}`);
      await run(watchForFaults);
    },
    async picture() {
      // Without a graphics card, WebKit's painting lags behind the page.
      await sleep(1500);
      return tab.picture();
    },
    reload: async () => person.visit(await run(() => location.hash)),
    async tapAt([x, y]) {
      const press = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      await point({ type: 'pointerMove', x, y }, ...press);
    },
    async tapIn(selector, name) {
      // The pointer goes first, so that a typeface or a part that arrives meanwhile cannot move the control from under it.
      const spot = await until(async () => {
        const [x, y] = await run(spotOf, selector, name);
        await point({ type: 'pointerMove', x, y });
        if (String(await run(spotOf, selector, name)) !== String([x, y])) throw new Error(`${name} keeps moving.`);
        return [x, y];
      });
      await person.tapAt(spot);
    },
    async tap(...names) {
      for (const name of names) await person.tapIn('button', name);
    },
    async type(field, text) {
      await person.tapIn('input, textarea', field);
      const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      await tab.perform([{ type: 'key', id: 'keys', actions }]);
    },
    /** Waits until what `selector` holds matches, and gives that text. */
    sees: (selector, pattern) =>
      until(async () => {
        const text = await read(selector);
        if (!pattern.test(text)) throw new Error(`${selector} does not match ${pattern}: ${text.slice(0, 500)}`);
        return text;
      }),
    async expectNoFaults() {
      const faults = await run(() => window.faults ?? []);
      if (faults.length > 0) throw new Error(`The page reported: ${faults.join('; ')}`);
    },
  };
  return person;
}
