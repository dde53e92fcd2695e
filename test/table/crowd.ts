import { seeded } from '../seeded';
import { sit } from './sit';
import { candidates, senderOf } from './wander';

/** These close and reopen actions, which is where a late command could go astray. */
const UNSETTLING =
  /^(takeBack\w*|undo|oppose\w+|cancel|rollDice|redeal|setRealDeck|changeDeck|(start|end|leave)Fight)$/;

/**
 * Plays at random from several seats over a bad link: a command is made for the table as it stands, and may arrive
 * late, out of order and more than once. `after` sees each one that was applied, with the records from before it.
 */
export function crowd(game, seed, steps, after) {
  const at = sit(game, seed);
  const random = seeded(~seed);
  const underWay = [];
  for (let step = 0; step < steps; step++) {
    const intents = candidates(at, random, step, seed % 2 === 0);
    const likelier = intents.filter(({ type }) => UNSETTLING.test(type));
    const among = random(3) === 0 ? likelier : intents;
    const intent = among[random(among.length)];
    const seat = senderOf(intent, at.table, random);
    const delay = random(2) * random(8);
    underWay.push({ intent, seat, due: step + delay });
    if (random(3) === 0) underWay.push({ intent, seat, due: step + delay + random(20) });
    for (const { intent, seat } of underWay.filter(({ due }) => due === step)) {
      const before = { table: at.table, entries: [...at.records.entries] };
      if (!at.ask(intent, seat)) after(at, intent, before);
    }
  }
}
