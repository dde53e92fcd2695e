import assert from 'node:assert/strict';
import { until } from './programs.js';

const SAID = '[aria-label="Latest result"]';
const LOG = '[role=log]';
const HAND = '[aria-label=Hand] button';
const NOTE = 'Dusk at the toll bridge';

async function attack(gm, hero, foe, act) {
  await gm.tap('Start a fight', 'Begin');
  await gm.tapIn('[aria-label=Fight] button', new RegExp(`^${foe} ?,`));
  await act();
  await gm.sees(SAID, new RegExp(`^${hero}: .* against ${foe}.*(Hit|Miss)`));
}

async function playCard(person) {
  await person.tapIn(HAND, /./);
  await person.tap('Play');
}

/** One evening, in order: each step starts where the last one ended. Each device has a profile of its own. */
export const STEPS = {
  async cards({ phone }) {
    await phone.sees('#too-old[hidden]', /too old/);
    await phone.tap('Try the card game', /^Essence/);
    await playCard(phone);
    await phone.sees(SAID, /^Isolde Marsh: Essence.*\d/);
    assert.ok(await phone.run(() => document.documentElement.scrollWidth <= innerWidth), 'The page scrolls sideways.');
  },

  async 'card-fight'({ laptop }) {
    await laptop.tap('Try the card game');
    await attack(laptop, 'Isolde Marsh', 'The Ferryman', () => playCard(laptop));
  },

  async dice({ laptop }) {
    await laptop.visit('#/try/dice');
    await laptop.tap(/^Swordplay/, /^Difficulty 3 .*%/, 'Roll');
    await laptop.sees(SAID, /^Wren Ashdown: Swordplay.*(success|failure)/i);
    await laptop.type('Write in the log', NOTE);
    await laptop.tap('Add note');
    await laptop.sees(LOG, new RegExp(NOTE));
    await laptop.reload();
    await laptop.sees(LOG, new RegExp(`${NOTE}.*Swordplay`));
  },

  async dialog({ laptop }) {
    await laptop.tap('Menu');
    await laptop.sees('dialog[open] h2', /^Menu$/);
    await laptop.tapAt([20, 400]);
    await laptop.sees('dialog[open] h2', /^$/);
  },

  async editor({ laptop }) {
    await laptop.tap('Edit');
    await laptop.type('Concept', ' again');
    await laptop.tap('Done');
    await laptop.sees('article header', /again/);
  },

  async 'dice-fight'({ laptop }) {
    await attack(laptop, 'Wren Ashdown', 'Bridge Troll', () => laptop.tap('Roll'));
  },

  async backup({ laptop, phone }) {
    await laptop.tap('End the fight');
    await laptop.sees(LOG, /The fight ends/);
    await laptop.tap('Menu', 'Backups');
    const file = await laptop.download(() => laptop.tap('Back up this table'));
    await laptop.tap('Close');
    await phone.visit('#/import');
    await phone.sees('dialog[open]', /Choose a file/);
    await phone.chooseFile('input[type=file]', file);
    await phone.tap('Import 1 table');
    await phone.tapIn('nav button', /^Log/);
    await phone.sees(LOG, new RegExp(`${NOTE}.*Swordplay`));
  },

  async join({ laptop, phone }) {
    await laptop.tap('Invite players');
    const link = await laptop.sees('dialog[open] :is(input, textarea)', /#\/join/);
    await phone.visit(/#\S+/.exec(link)[0]);
    await phone.type('Your name', 'Pat');
    await phone.tap('Join');
    await laptop.tap('Admit');
    await phone.tap('Bram Hollis');
    await laptop.tap('Close');
    await phone.tap(/^Herblore/, 'Roll');
    const result = await phone.sees(SAID, /^Bram Hollis: Herblore.*\d/);
    await until(async () => assert.equal(await laptop.read(SAID), result));
  },
};
