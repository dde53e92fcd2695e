import { DECK_IDS, DECKS } from '../../src/rules/cards/decks';
import { suggestMapping } from '../../src/table/cards/model/sheet';
import { LEAST_SPELL } from '../../src/table/cards/model/spell';
import { plainChoice } from '../../src/table/dice/model/setup';
import { GM } from '../../src/table/model/seat';
import { starterSheet } from '../../src/table/sheet';
import { seeded } from '../seeded';
import { edit, player, refTo, roll, sit } from './sit';
import { fightCandidates } from './wander-fight';

const SPELL = { name: 'Spark', art: 'sorcery', ...LEAST_SPELL };

const clock = (id, hidden) => ({ id, name: `The ${id}`, size: 3, filled: 0, hidden });

/** Commands of every kind that could follow the table's present state. Many are refused, as in real play. */
export function candidates(at, random, step, fights = false) {
  const pick = (list) => list[random(list.length)];
  const either = () => random(2) === 0;
  const rarely = () => random(5) === 0;
  const { table } = at;
  const characterId = pick(table.roster).id;
  const other = pick(table.roster).id;
  const sheet = at.sheet(characterId);
  const entryId = pick(at.records.entries.slice(-3))?.id ?? 1;
  const actionId = pick(table.actions)?.id ?? 'none';
  const open = pick(table.actions.filter((each) => each.characterId === characterId));
  // A tray keeps its draft for a few steps, so that several commands can name it.
  const draftId = `draft${step >> 2}-${table.roster.findIndex(({ id }) => id === characterId)}`;
  const fresh = { id: draftId, characterId, opens: true, secret: table.game === 'dice' && rarely() };
  const action = open && !rarely() ? refTo(open) : fresh;
  const target = either() ? { action } : { entryId };
  const newId = `action${step}`;
  const difficulty = table.game === 'dice' ? 1 + random(6) : 4 + 4 * random(6);
  const attributeId = pick(table.attributes ?? sheet.attributes).id;
  const call = {
    actions: [characterId, other].map((id, index) => ({ id: `${newId}-${index}`, characterId: id })),
    words: `Hold on${step}`,
    difficulty,
    success: clock('goal', false),
    failure: clock('peril', true),
  };
  const shared = [
    { type: 'setDifficulty', target, difficulty: rarely() ? null : difficulty },
    { type: 'setDifficulty', target, difficulty },
    { type: 'reveal', target, revealed: rarely() },
    { type: 'setAttribute', action, attributeId },
    { type: 'grant', action },
    { type: 'cancel', actionId },
    { type: 'narrate', entryId, text: 'The rope holds.' },
    { type: 'takeBack', entryId, reopenAs: newId },
    { type: 'undo', commandId: at.view().undo?.commandId ?? 'none' },
    { type: 'undo', commandId: pick(table.history.slice(-4))?.commandId ?? 'none' },
    { type: 'letThrough', actionId },
    rarely()
      ? edit(characterId, 'concept', `Changed${step}`)
      : { type: 'count', characterId, counterId: pick(sheet.counters)?.id ?? 'none', how: 'by', amount: random(7) - 3 },
    { type: 'stopEntering', actionId },
    rarely() ? { type: 'showOpponents', entryId } : { type: 'cancel', actionId },
    pick([
      { type: 'note', text: 'Rain.' },
      { type: 'note', text: 'A whisper.', privateTo: characterId },
      { type: 'show', kind: 'clue', pageId: 'notes', text: `Clue${step}`, toId: either() ? other : null },
      { type: 'give', fromId: null, toId: characterId, gift: { kind: 'counter', name: 'Coins', amount: 2 } },
    ]),
    ...(fights ? fightCandidates(at, random, step) : []),
    { type: 'mark', characterId, mark: pick(['npc', 'binned']), value: rarely() },
    { type: 'mark', characterId, mark: 'present', value: !rarely() },
    { type: 'addCharacter', sheet: starterSheet(table, `new${step}x`, `Newcomer${step}x`), npc: rarely() },
  ];

  if (table.game === 'dice') {
    const skillId = pick(sheet.skills).id;
    const choice = { soft: random(7) - 3, inherent: random(7) - 4, kind: rarely() ? 'excellency' : 'standard' };
    const answered = pick(at.records.entries.filter(({ answered }) => answered).slice(-2));
    const opponent = either()
      ? { characterId: other, choice: plainChoice('dodge'), dice: [], real: rarely() }
      : { characterId: null, choice: null, dice: [6, 6, 8], real: rarely() };
    const contest = { actionId: newId, skill: 'Notice', attribute: 'Wits', promptIds: [characterId], real: rarely() };
    const fighterIds = table.fight?.fighters.slice(0, 3).map(({ id }) => id) ?? [];
    const others = table.fight ? [] : table.roster.slice(0, 3).map(({ id }) => ({ id, count: 1 + random(2) }));
    return [
      ...shared,
      table.fight && either()
        ? { type: 'rollForOrder', ...contest }
        : { type: 'callContest', ...contest, kind: choice.kind, words: `Race${step}`, fighterIds, others },
      ...Array(5).fill(roll(characterId, skillId, choice, { action, real: rarely() })),
      { type: 'rollDice', actionId: newId, dice: [4, 12], real: rarely(), secret: rarely() },
      { type: 'declareTest', action: fresh, words: `I lunge${step}`, attributeId, choice: plainChoice(skillId) },
      { type: 'callTest', ...call, skill: 'Notice', attribute: '', kind: 'standard', atOnceIds: [other] },
      ...Array(2).fill({ type: 'opposeTest', target, opponent }),
      {
        type: 'takeBackAnswer',
        entryId: answered?.id ?? 1,
        answerId: answered?.answered?.actionId ?? null,
        reopenAs: newId,
      },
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
    ...Array(12).fill({ type: 'play', action, attributeId, skillId: pick(sheet.skills)?.id ?? null, cards }),
    { type: 'declarePlay', action: fresh, words: `I leap${step}`, attributeId, skillId: null },
    { type: 'callPlay', ...call, attributeId },
    {
      type: 'opposePlay',
      target,
      opponent: either() ? { kind: 'score', value: 4 } : { kind: 'characters', characterIds: [other], attributeId },
    },
    { type: 'readySpell', action, spell: either() ? SPELL : null },
    { type: 'enterFlip', actionId, card: anyCard },
    { type: 'damage', characterId, damage: random(4) },
    ...Array(3).fill({ type: 'takeWounds', actionId: newId, characterId, cards }),
    { type: 'heal', characterId, wounds: 1 },
    { type: 'refill', characterId },
    { type: 'readAura', actionId: newId, card: anyCard },
    { type: 'setHouseRule', houseRule: pick(['none', 'setbacks', 'addCard']) },
    edit(characterId, 'handSize', 1 + random(12)),
    pick([
      { type: 'redeal' },
      { type: 'setRealDeck', realDeck: !table.realDeck },
      { type: 'changeDeck', deck, mapping: suggestMapping(table.attributes, DECKS[deck].attributes) },
    ]),
  ];
}

const PLAYERS_SEND =
  /^(roll|play|declare\w+|enter\w+|drop\w+|stopEntering|cancel|takeWounds|refill|edit|count|nextTurn|delay)$/;

/** The GM, or often the player whose command it could be. */
export function senderOf(intent, { actions, history }, random) {
  if (intent.type === 'undo') {
    const by = history.find(({ commandId }) => commandId === intent.commandId)?.by;
    return by ? player(by) : GM;
  }
  const { characterId = intent.turnId } = intent.action ?? actions.find(({ id }) => id === intent.actionId) ?? intent;
  return characterId && PLAYERS_SEND.test(intent.type) && random(3) > 0 ? player(characterId) : GM;
}

/**
 * Plays at random, with fights for every other seed. `after` sees the table after each command that was applied, with
 * its seat and the records from before it.
 */
export function wander(game, seed, steps, after = () => {}) {
  const at = sit(game, seed);
  const random = seeded(~seed);
  for (let step = 0; step < steps; step++) {
    const intents = candidates(at, random, step, seed % 2 === 0);
    const intent = intents[random(intents.length)];
    const sender = senderOf(intent, at.table, random);
    const seat = at.view(sender).seat.characterId ? sender : GM;
    const before = { table: at.table, sheets: [...at.records.sheets], entries: [...at.records.entries] };
    if (!at.ask(intent, seat)) after(at, intent, seat, before);
  }
  return at;
}
