import { createHash } from 'node:crypto';
import { seeded } from '../seeded';

/** Runs in the page. The app asks for its chance in 32-bit words, and the ciphers for their keys in bytes. */
function replaceChance(sourceOf, seed) {
  // Ids come from the same words, so no two loads may share them. A tab's name outlasts a load.
  window.name = Number(window.name) + 1;
  const next = sourceOf(seed + Number(window.name));
  const secure = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint32Array)) return secure(array);
    array.set(array.map(() => next(2 ** 32)));
    return array;
  };
}

/** Gives each of a profile's tabs its own repeatable dice and shuffles, so that no test passes or fails by luck. */
export function seedChance(context, name) {
  const newPage = context.newPage.bind(context);
  let tabs = 0;
  context.newPage = async () => {
    const seed = createHash('sha256').update(`${name}:${tabs++}`).digest().readInt32BE();
    const page = await newPage();
    await page.addInitScript(`(${replaceChance})(${seeded}, ${seed})`);
    return page;
  };
}
