import { DECK_IDS, DECKS } from '../../src/rules/cards/decks';
import { suggestMapping } from '../../src/table/cards/model/sheet';
import { plainChoice } from '../../src/table/dice/model/setup';
import { starterSheet } from '../../src/table/sheet';
import { seeded } from '../seeded';
import { edit, roll, sit } from './sit';

/** Commands of every kind that could follow the table's present state. Many are refused, as in real play. */
function candidates(at, random, step) {
  const pick = (list) => list[random(list.length)];
  const either = () => random(2) === 0;
  const rarely = () => random(5) === 0;
  const { table } = at;
  const characterId = pick(table.roster).id;
  const other = pick(table.roster).id;
  const sheet = at.sheet(characterId);
  const entryId = pick(at.records.entries.slice(-3))?.id ?? 1;
  const actionId = pick(table.actions)?.id ?? 'none';
  const target = either() ? { characterId } : { entryId };
  const difficulty = table.game === 'dice' ? 1 + random(6) : 4 + 4 * random(6);
  const attributeId = pick(table.attributes ?? sheet.attributes).id;
  const call = { characterIds: [characterId, other], words: 'Hold on', difficulty };
  const shared = [
    { type: 'setDifficulty', target, difficulty: rarely() ? null : difficulty },
    { type: 'setDifficulty', target, difficulty },
    { type: 'reveal', target, revealed: rarely() },
    { type: 'setAttribute', characterId, attributeId },
    { type: 'grant', characterId },
    { type: 'cancel', actionId },
    { type: 'narrate', entryId, text: 'The rope holds.' },
    { type: 'takeBack', entryId: table.latest?.entryId ?? 1 },
    { type: 'note', text: 'Rain.' },
    { type: 'mark', characterId, mark: pick(['npc', 'binned']), value: rarely() },
    { type: 'mark', characterId, mark: 'present', value: !rarely() },
    { type: 'addCharacter', sheet: starterSheet(table, `new${step}`, 'Newcomer'), npc: rarely() },
  ];

  if (table.game === 'dice') {
    const skillId = pick(sheet.skills).id;
    const choice = { soft: random(7) - 3, inherent: random(7) - 4, kind: rarely() ? 'excellency' : 'standard' };
    const how = { real: rarely(), secret: rarely() };
    const opponent = either()
      ? { characterId: other, skillId: 'dodge', dice: [], real: rarely() }
      : { characterId: null, skillId: null, dice: [6, 6, 8], real: rarely() };
    return [
      ...shared,
      ...Array(5).fill(roll(characterId, skillId, choice, how)),
      { type: 'rollDice', dice: [4, 12], ...how },
      { type: 'declareTest', characterId, words: 'I lunge', attributeId, choice: plainChoice(skillId) },
      { type: 'callTest', ...call, skill: 'Notice', attribute: '', kind: 'standard' },
      { type: 'opposeTest', target, opponent },
      ...Array(3).fill({ type: 'enterFaces', actionId, faces: [1 + random(6)] }),
      { type: 'enterValue', actionId, value: 2 },
      { type: 'dropFace', actionId },
      { type: 'setOpening', characterId, open: either() },
    ];
  }

  const anyCard = pick(DECKS[table.deck].cards).id;
  const held = at.hand(characterId).cards;
  const cards = held.length > 0 ? held.slice(0, rarely() ? 2 : 1) : [anyCard];
  const deck = pick(DECK_IDS);
  return [
    ...shared,
    ...Array(12).fill({ type: 'play', characterId, attributeId, skillId: pick(sheet.skills)?.id ?? null, cards }),
    { type: 'declarePlay', characterId, words: 'I leap', attributeId, skillId: null },
    { type: 'callPlay', ...call, attributeId },
    { type: 'opposePlay', target, opponent: either() ? { value: 4 } : { characterIds: [other], attributeId } },
    { type: 'enterFlip', actionId, card: anyCard },
    { type: 'damage', characterId, damage: random(4) },
    ...Array(3).fill({ type: 'takeWounds', characterId, cards }),
    { type: 'heal', characterId, wounds: 1 },
    { type: 'refill', characterId },
    { type: 'readAura', card: anyCard },
    { type: 'setHouseRule', houseRule: pick(['none', 'setbacks', 'addCard']) },
    edit(characterId, 'handSize', 1 + random(12)),
    pick([
      { type: 'redeal' },
      { type: 'setRealDeck', realDeck: rarely() },
      { type: 'changeDeck', deck, mapping: suggestMapping(table.attributes, DECKS[deck].attributes) },
    ]),
  ];
}

/** Plays at random. `after` sees the table after each command that was applied. */
export function wander(game, seed, steps, after = () => {}) {
  const at = sit(game, seed);
  const random = seeded(~seed);
  for (let step = 0; step < steps; step++) {
    const intents = candidates(at, random, step);
    const intent = intents[random(intents.length)];
    if (!at.ask(intent)) after(at, intent);
  }
  return at;
}
