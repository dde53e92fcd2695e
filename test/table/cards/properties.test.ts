import { expect, test } from 'vitest';
import { cardById, DECK_IDS } from '../../../src/rules/cards/decks';
import { cheapestDiscard } from '../../../src/rules/cards/hand';
import { HOUSE_RULES } from '../../../src/rules/cards/verdict';
import { sum } from '../../../src/rules/chance';
import { shuffled } from '../../../src/rules/random';
import { apply } from '../../../src/table/apply';
import { targetText, termsText } from '../../../src/table/cards/log/target-text';
import { blowIn } from '../../../src/table/cards/model/judging';
import { spellPoints } from '../../../src/table/cards/model/spell';
import { eachCardInOnePlace, handLimit } from '../../../src/table/cards/model/table';
import { ladderChances } from '../../../src/table/cards/plans/chances';
import { healthOf } from '../../../src/table/model/health';
import { byId } from '../../../src/table/model/ids';
import { GM } from '../../../src/table/model/seat';
import { seeded } from '../../seeded';
import { fighting } from '../fight';
import { RULEBOOKS } from '../rulebooks';
import { draft, edit, judge, refTo, sit, takeBack } from '../sit';
import { published } from './published';
import { threat, tray } from './tray';

const HEROES = ['isolde', 'tobias'];
const SPELL = { name: 'Flame', art: 'sorcery', invocation: 2, range: 3, duration: 1, area: 1, effect: 4 };
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** A fight with one of the decks and house rules, and moves to make in it at random. */
function game(seed) {
  const random = seeded(seed);
  const one = (list) => list[random(list.length)];
  const deck = DECK_IDS[seed % 3];
  const at = deck === 'playing' ? sit('cards', seed) : published(deck, seed);
  at.send({ type: 'setHouseRule', houseRule: HOUSE_RULES[Math.floor(seed / 3) % 3] });
  at.send({ type: 'setTies', tiesSucceed: random(2) === 0 }).send(edit('isolde', 'edge', 5));
  const power = { id: 'blast', name: 'Blast', intensity: 9, trumpId: one(at.table.attributes).id, use: 'ranged' };
  for (const characterId of ['isolde', 'ferryman'])
    at.send({ type: 'addRow', characterId, list: 'powers', index: 0, row: power });
  if (deck === 'fantasy') at.add('isolde', 'counters', spellPoints('sorcery', 1));
  fighting(at, { follow: random(2) === 0 });
  // Undo must not reach back to before the fight.
  at.table.history = [];

  const foe = () => one(at.table.fight.fighters.filter(({ npc }) => npc));
  const attributeId = () => one([...at.table.attributes, power]).id;
  const ref = (id = one(HEROES)) => {
    const open = at.table.actions.find(({ characterId }) => characterId === id);
    return open ? refTo(open) : draft(id);
  };
  const result = () => one(at.records.entries.filter(({ actionId, struck }) => actionId && !struck).slice(-4))?.id ?? 1;
  const discard = (characterId) => {
    const { cards, damage } = at.hand(characterId);
    const paid = cheapestDiscard(cards.map(cardById), damage).map(({ id }) => id);
    return { type: 'takeWounds', actionId: `for${at.table.revision}`, characterId, cards: paid };
  };
  const npcAttack = (by, target, weaponId) => ({
    type: 'npcAttack',
    actionId: `by${at.table.revision}`,
    aim: at.aim(by.name, [byId(at.table.fight.fighters, target).name], { weaponId }),
  });
  const rulings = [
    () => judge(ref(), one([0, 4, 8, 12, 16])),
    () => ({ type: 'setAttribute', action: ref(), attributeId: attributeId() }),
    () => ({ type: 'opposePlay', target: { action: ref() }, opponent: { kind: 'score', value: random(9) } }),
    () => ({
      type: 'opposePlay',
      target: { action: ref() },
      opponent: {
        kind: 'characters',
        characterIds: one([['ferryman'], ['wight', 'ferryman']]),
        attributeId: one([null, attributeId()]),
      },
    }),
    () => ({ type: 'readySpell', action: ref('isolde'), spell: deck === 'fantasy' ? SPELL : null }),
    () => ({ type: 'spendDoom', target: one([{ action: ref() }, { entryId: result() }]), card: at.table.bank[0] }),
    () => ({ type: 'declarePlay', action: draft(one(HEROES)), words: 'Go', attributeId: attributeId(), skillId: null }),
    () => edit(foe().characterId, 'value', random(13), 'attributes', one(at.table.attributes).id),
    () => ({
      type: 'giveCondition',
      fighterIds: [one(at.table.fight.fighters).id],
      condition: { ...one(at.table.conditions), damage: one([0, 0, 2, -1]) },
    }),
  ];
  const moves = [
    ...rulings,
    () => npcAttack(foe(), one(HEROES), one([null, 'blast', 'oar'])),
    () => npcAttack(foe(), one(HEROES), null),
    () => ({ type: 'nextTurn', ...at.turnOf() }),
    () => ({ type: 'nextTurn', ...at.turnOf() }),
    () => ({ type: 'previousTurn', ...at.turnOf() }),
    () => takeBack(result()),
    () => takeBack(result()),
    () => ({ type: 'changeDamage', entryId: result(), fighterId: one(HEROES), by: random(7) - 3 }),
    () => ({ type: 'undo', commandId: at.view().undo?.commandId ?? 'none' }),
    () => ({ type: 'tend', fighterIds: at.table.fight.fighters.map(({ id }) => id), damage: -2 }),
    () => ({ type: 'cancel', actionId: ref().id }),
    () =>
      one([
        { type: 'redeal' },
        { type: 'changeDeck', deck: one(DECK_IDS), mapping: [] },
        { type: 'readAura', actionId: `aura${at.table.revision}`, card: null },
        { type: 'setExtra', extra: one(['doom', 'exchange']), on: random(2) === 0 },
        edit(one(HEROES), 'handSize', 3 + random(4)),
      ]),
    ...HEROES.flatMap((id) => [() => discard(id), () => discard(id)]),
  ];

  /** Some cards that Edge allows, and something to do with them. */
  function anyDraft(id) {
    const hand = shuffled(at.hand(id).cards, random);
    const low = hand.slice(1).filter((card) => cardById(card).value <= at.sheet(id).edge);
    return {
      cards: [...low.slice(0, random(2)), ...hand.slice(0, 1)],
      attributeId: attributeId(),
      ...one([{}, { skillId: at.sheet(id).skills[0].id }]),
      ...one([{}, { weaponId: one([null, 'sling', 'cudgel']) }]),
      ...one([{}, {}, { targetIds: [foe().id, foe().id] }, { targetIds: HEROES.filter((each) => each !== id) }]),
      ...(deck === 'fantasy' && one([{}, { spell: null }, { spell: SPELL }])),
    };
  }
  return { at, random, one, foe, rulings, moves, anyDraft, npcAttack };
}

/** Checks a result against what the tray showed for it. */
function expectAsShown(entry, { plan, attack, opposition, terms }) {
  const { attribute, skill, played, shifts, doom } = plan.commitment;
  const { characterId, difficulty } = plan;
  expect(entry).toMatchObject({
    characterId,
    attribute,
    skill,
    played,
    shifts,
    doom,
    difficulty,
    opponent: opposition,
  });
  const parties = (made) => made && [made.attacker, made.weapon, made.blows.map(({ id, terms }) => [id, terms])];
  expect(parties(entry.attack ?? null)).toEqual(parties(attack));
  if (!terms) return;
  const blow = entry.attack?.blows[0].terms;
  const target = blow ? blowIn(entry, entry.attack, blow).target : (entry.target ?? 0);
  const lastNumber = (text) => Number(/\d+$/.exec(text));
  expect(lastNumber(targetText(entry, blow))).toBe(target);
  if (entry.house === null) expect(lastNumber(termsText(terms))).toBe(target);
}

test.each(seeds(18))('game %i: what the tray shows resolves, and no card is ever lost or doubled', (seed) => {
  const { at, random, one, moves, anyDraft } = game(seed);
  let plays = 0;
  for (let step = 0; step < 150; step++) {
    if (random(4) > 0) at.ask(one(moves)());
    else {
      const id = one(HEROES);
      const shown = tray(at, id, {
        ...anyDraft(id),
        ...(random(2) === 0 && { attributeId: at.table.attributes[0].id }),
      });
      if (shown.intent.attributeId && !at.ask(shown.intent)) {
        expectAsShown(
          at.records.entries.findLast(({ kind }) => kind === 'play'),
          shown,
        );
        plays++;
      }
    }
    expect(eachCardInOnePlace(at.table)).toBe(true);
    for (const id of HEROES) {
      const hand = at.hand(id);
      expect([hand.cards.length, healthOf(at.table, id).value]).toEqual([handLimit(hand), handLimit(hand)]);
    }
  }
  expect(plays).toBeGreaterThan(3);
});

const orders = (cards) =>
  cards.length < 2 ? [cards] : cards.flatMap((top, at) => orders(cards.toSpliced(at, 1)).map((rest) => [top, ...rest]));

/** Applies a command for every order of the deck, and of any shuffle of the discards. Gives each end with its chance. */
function everyEnd(records, intent) {
  function after(draw, picks) {
    const bounds = [];
    const random = (bound) => picks[bounds.push(bound) - 1] ?? 0;
    const before = { ...records, table: { ...records.table, draw, history: [] } };
    const end = apply(RULEBOOKS.cards, before, GM, { id: 'tried', at: 0, intent }, random);
    // A shuffle picks from the top down, so its last picks order only the cards that were never drawn.
    const drawn = bounds.slice(0, Math.max(0, bounds.length - end.table.draw.length));
    const next = drawn.findIndex((bound, index) => index >= picks.length && bound > 1);
    if (next < 0) return [{ chance: 1, table: end.table, entry: end.entries.find(({ kind }) => kind === 'play') }];
    const filled = Array.from({ length: next }, (_, index) => picks[index] ?? 0);
    return evenly(seeds(bounds[next]).map((pick) => after(draw, [...filled, pick - 1])));
  }
  const evenly = (cases) => cases.flat().map((end) => ({ ...end, chance: end.chance / cases.length }));
  const ends = evenly(orders(records.table.draw).map((draw) => after(draw, [])));
  return (of) => expect.closeTo(sum(ends.map((end) => end.chance * Number(of(end)))), 9);
}

/** Leaves only a few cards to flip and draw, rich in one suit. The rest go to a hand that nobody plays from. */
function shrinkPiles({ at, random, one }, suit) {
  const { table } = at;
  const loose = shuffled([...table.draw, ...table.discard], random);
  const [drawn, discarded] = one([
    [4, 0],
    [4, 0],
    [3, 1],
    [2, 1],
    [1, 2],
    [0, 2],
    [1, 0],
  ]);
  const trumps = loose.filter((id) => cardById(id).suit === suit).slice(0, random(3));
  const few = shuffled([...new Set([...trumps, ...loose])].slice(0, drawn + discarded), random);
  Object.assign(table, { draw: few.slice(0, drawn), discard: few.slice(drawn), history: [] });
  at.hand('wight').cards = loose.filter((id) => !few.includes(id));
}

test.each(seeds(90))('case %i: each chance equals enumeration through apply', (seed) => {
  const made = game(seed);
  const { at, random, one, foe, rulings, anyDraft, npcAttack } = made;
  const kind = ['action', 'attack', 'defence', 'defence', 'defence'][seed % 5];
  at.send({ type: 'setFightOptions', follow: false }).send(edit('isolde', 'handSize', 2 + random(2)));
  const by = foe();
  const weaponId = one([null, 'blast']);
  for (const doom of at.table.draw.filter((id) => id.includes('doom')).slice(0, 2)) {
    at.table.draw = at.table.draw.filter((id) => id !== doom);
    at.table.bank.push(doom);
  }
  for (let step = 0; step < 4; step++) at.ask(one(rulings)());
  at.send(edit(by.characterId, 'value', 5 + random(8), 'attributes', at.table.combat.closeDefence.againstId));
  for (const { id, purpose, stage } of at.table.actions)
    if (purpose.kind === 'test' && stage === 'set') at.send({ type: 'cancel', actionId: id });

  const targetIds = kind === 'attack' ? [one([by.id, by.id, 'tobias'])] : [];
  const held = { ...anyDraft('isolde'), attributeId: at.table.attributes[0].id, spell: null, targetIds };
  const show = (cards) =>
    kind === 'defence'
      ? threat(at, by.id, 'isolde', weaponId, { ...held, cards })
      : tray(at, 'isolde', { ...held, cards });
  const { suit } = show([]).plan.attribute;
  const trump = at.table.draw.findIndex((id) => cardById(id).suit === suit);
  if (random(3) > 0) {
    const { cards } = at.hand('isolde');
    const last = cards.indexOf(held.cards.at(-1));
    [cards[last], at.table.draw[trump]] = [at.table.draw[trump], cards[last]];
    held.cards = held.cards.with(-1, cards[last]);
  }
  shrinkPiles(made, suit);

  if (kind === 'action') {
    const { plan, against, intent } = show(held.cards);
    const levels = [4, 12, 20];
    const chances = ladderChances(at.view(), at.sheet('isolde'), plan.commitment, against, levels);
    const { action, attributeId } = intent;
    at.send({ type: 'setAttribute', action, attributeId }).send({ type: 'readySpell', action, spell: null });
    const succeeds = ({ entry }) => entry.outcome !== 'failure';
    expect(chances).toEqual(levels.map((level) => everyEnd(at.send(judge(action, level)).records, intent)(succeeds)));
    return;
  }

  // With no card chosen, the figures are for the play that they name.
  const prospect = show(one([held.cards, held.cards, []])).prospect();
  const shown = show(prospect.played);
  if (kind === 'defence') at.send(npcAttack(by, 'isolde', weaponId));
  const intent = kind === 'defence' ? { ...shown.intent, action: at.open('isolde') } : shown.intent;
  const mean = everyEnd(at.records, intent);
  function drops({ table, entry }) {
    const [{ id, npc, left }] = entry.attack.blows;
    if (npc) return left?.state === 'down';
    const hand = byId(table.hands, id);
    return cheapestDiscard(hand.cards.map(cardById), hand.damage).length === handLimit(hand);
  }
  expect(prospect).toMatchObject({
    hit: mean(({ entry }) => entry.attack.blows[0].hit),
    damage: mean(({ entry }) => entry.attack.blows[0].damage),
    drop: mean(drops),
    roughly: false,
  });
  expectAsShown(at.send(intent).blow(), shown);
});
