import { sit } from '../table/sit';
import { seatGuest } from './guests';
import { showApp } from './show-app';

/** A drawn GM at a sample table, and then a drawn phone for each of these characters. */
export async function showScene(at, ...characterIds) {
  const gm = await showApp({ records: (typeof at === 'string' ? sit(at) : at).records });
  const phones = [];
  for (const id of characterIds) phones.push(await seatGuest(gm, id, { open: showApp, name: id }));
  return [gm, ...phones];
}

/** Fills in a dialog's lists, by label. */
async function selectAll(app, choices) {
  for (const [label, option] of Object.entries(choices)) await app.select(label, option);
}

export async function call(gm, words, choices = {}) {
  await gm.tap('Call for a test');
  await gm.fill('What for', words);
  await selectAll(gm, choices);
  await gm.tap('Call');
}

export async function declare(app, words) {
  await app.tap('Declare');
  await app.fill('What do you do?', words);
  await app.tap('Tell the GM');
}

export async function trollAttacks(gm, name) {
  await gm.choose('Bridge Troll');
  await gm.tap(/^Club/, 'Opponent');
  await gm.select('Opponent', name);
  await gm.tap('Oppose', 'Roll');
}

export const turnTo = (gm, line) => gm.in('list', 'Open actions').tap(line);

export const trayOf = (app) => app.in('region', 'Play');

export const chosenIn = (part) => part.all('button').filter((each) => each.getAttribute('aria-pressed') === 'true');

/** The results in a seat's log, oldest first. */
export const resultsOf = (app) =>
  app
    .entries()
    .filter((entry) => 'outcome' in entry)
    .reverse();
