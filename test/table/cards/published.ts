import { DECKS } from '../../../src/rules/cards/decks';
import { extrasFor } from '../../../src/table/cards/model/extras';
import { suggestMapping } from '../../../src/table/cards/model/sheet';
import { card, edit, play, sit } from '../sit';

/** The sample's four characters with a published game's deck and all its extras. */
export function published(deck, seed = 1) {
  const at = sit('cards', seed);
  at.send({ type: 'changeDeck', deck, mapping: suggestMapping(at.table.attributes, DECKS[deck].attributes) });
  for (const extra of extrasFor(deck)) at.send({ type: 'setExtra', extra, on: true });
  const id = (text) => card(text).replace('playing', deck);
  return Object.assign(at, {
    id,
    set(characterId, scores) {
      for (const [attributeId, value] of Object.entries(scores))
        at.send(edit(characterId, 'value', value, 'attributes', attributeId));
    },
    add: (characterId, list, row) =>
      at.send({ type: 'addRow', characterId, list, index: 0, row: { id: 'row', name: 'Row', ...row } }),
    /** Puts cards first in Isolde's hand and on top of the deck. */
    deal(held, top = []) {
      const placed = [...held, ...top].map(id);
      const { table } = at;
      table.discard = table.discard.filter((each) => !placed.includes(each));
      const rest = [...table.hands.flatMap(({ cards }) => cards), ...table.draw].filter(
        (each) => !placed.includes(each),
      );
      for (const hand of table.hands) {
        const own = hand.id === 'isolde' ? held.map(id) : [];
        hand.cards = [...own, ...rest.splice(0, hand.cards.length - own.length)];
      }
      table.draw = [...top.map(id), ...rest];
    },
    play: (attributeId, held, more = {}) =>
      at.ask({ ...play('isolde', attributeId, []), cards: held.map(id), ...more }),
    fight: () =>
      at.send({
        type: 'startFight',
        fightId: 'fight',
        follow: false,
        realDice: false,
        recruits: ['isolde', 'ferryman'].map((each) => ({ id: each, count: 1, hidden: false })),
      }),
    aim: (from, to, weaponId = null) => ({
      fighterId: at.table.fight.fighters[from].id,
      targetIds: [at.table.fight.fighters[to].id],
      weaponId,
      allyIds: [],
      promptIds: [],
    }),
  });
}
