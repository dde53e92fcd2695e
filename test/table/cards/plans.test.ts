import { describe, expect, test } from 'vitest';
import { DECKS } from '../../../src/rules/cards/decks';
import { targetText, termsText } from '../../../src/table/cards/log/target-text';
import { suggestMapping } from '../../../src/table/cards/model/sheet';
import { spellPoints } from '../../../src/table/cards/model/spell';
import { stepsOf } from '../../../src/table/journal/entry-details';
import { fighting } from '../fight';
import { card, draft, edit, judge, player, sit, takeBack } from '../sit';
import { published } from './published';
import { threat, tray } from './tray';

const SPELL = { name: 'Flame', art: 'sorcery', invocation: 2, range: 3, duration: 1, area: 1, effect: 4 };
const npcAttack = (at, by, target) => ({ type: 'npcAttack', actionId: 'blow', aim: at.aim(by, [target]) });

/** Plays what Isolde's tray holds, with her first card. Gives the tray as it was. */
function playFirst(at, held = {}) {
  const shown = tray(at, 'isolde', { cards: at.hand('isolde').cards.slice(0, 1), ...held });
  at.send(shown.intent, player('isolde'));
  return shown;
}

test('2, 2, 2 against 7 damage drops only if the card drawn is 4 or less', () => {
  const at = sit('cards').send(edit('isolde', 'handSize', 3));
  fighting(at.send(edit('ferryman', 'value', 7, 'attributes', 'physique')));
  at.stack('isolde', ['clubs 2', 'spades 2', 'hearts 2']);
  const low = at.table.draw.filter((id) => id.split(':')[2] <= 4);
  expect(threat(at, at.idOf('The'), 'isolde').prospect()).toEqual({
    hit: 1,
    damage: 7,
    drop: expect.closeTo(low.length / at.table.draw.length, 12),
    roughly: false,
    played: [card('clubs 2')],
  });
  expect(low.length / at.table.draw.length).toBeCloseTo(0.4, 1);
});

test('the exchange card is a term in the tray and on the result, and adds to an NPC’s damage', () => {
  const at = published('superhero');
  at.set('wight', { strength: 5 });
  at.deal(['intellect 5'], ['doom 10']);
  fighting(at);
  expect(termsText(threat(at, at.idOf('Wight 1'), 'isolde').terms)).toBe('Easy 4 + Strength 5 + exchange card 10 = 19');
  playFirst(at.send(npcAttack(at, 'Wight 1', 'Isolde')));
  expect(stepsOf(at.last)).toEqual(
    expect.arrayContaining([
      'Target: Easy 4 + Wight 1’s Strength 5 + exchange card 10 = 19',
      'Damage: attribute 5, weapon +0, exchange card +10, protection −5 = 10',
    ]),
  );
});

test('a difficulty stops at 0 only after its house card', () => {
  const at = fighting(sit('cards').send({ type: 'setHouseRule', houseRule: 'addCard' })).give('Isolde', 'inspired');
  at.stack('isolde', ['clubs 1'], ['spades 9']).send(judge(draft('isolde'), 4));
  playFirst(at, { attributeId: 'essence', skillId: 'sailing' });
  expect(targetText(at.last)).toBe('Easy 4 − skill 4 − Inspired 4 + house card 9 = 5');
  expect(at.last.target).toBe(5);
});

test('an NPC takes no difficulty, and one that waits for the hero is not for the defence', () => {
  const at = fighting(sit('cards')).send(judge(draft('isolde'), 16));
  expect(at.ask(judge(draft('wight'), 16)).message).toBe('An NPC plays no card, so it takes no difficulty.');
  expect(threat(at, at.idOf('Wight 1'), 'isolde').plan.difficulty).toBe(4);
  expect(playFirst(at.send(npcAttack(at, 'Wight 1', 'Isolde'))).plan.difficulty).toBe(4);
  expect(at.last.difficulty).toBe(4);
});

describe('a spell', () => {
  function mage() {
    const at = published('fantasy');
    at.add('isolde', 'counters', spellPoints('sorcery', 1));
    return fighting(at);
  }
  /** The difficulty in the tray, and on the result. */
  const difficulties = (at, held) => [playFirst(at, held).plan.difficulty, at.last.difficulty];
  const ruledOn = (at, action = draft('isolde')) =>
    at.send({ type: 'readySpell', action, spell: SPELL }).send(judge(action, 20));

  test('keeps its own 11 over a leftover Easy', () => {
    expect(difficulties(mage().send(judge(draft('isolde'), 4)), { spell: SPELL })).toEqual([11, 11]);
  });

  test('takes a ruling on that very casting', () => {
    expect(difficulties(ruledOn(mage()), {})).toEqual([20, 20]);
  });

  test('leaves its ruling to no other spell, action or attack', () => {
    expect(difficulties(ruledOn(mage()), { spell: { ...SPELL, area: 2 } })).toEqual([12, 12]);
    expect(difficulties(ruledOn(mage()), { spell: null, attributeId: 'spirit' })).toEqual([null, null]);
    const at = ruledOn(mage());
    expect(difficulties(at, { targetIds: [at.idOf('The')] })).toEqual([8, 8]);
  });

  test('that was declared, cast and taken back leaves its 11 to nothing else', () => {
    const at = mage();
    at.send({ type: 'declarePlay', action: draft('isolde'), words: 'Burn', attributeId: null, skillId: null });
    playFirst(at, { spell: SPELL });
    expect(difficulties(at.send(takeBack(at.last.id)), { spell: null, attributeId: 'spirit' })).toEqual([null, null]);
  });
});

describe('an opponent’s score is read when the card is played', () => {
  function opposed() {
    const action = draft('isolde');
    const opponent = { kind: 'characters', characterIds: ['ferryman'], attributeId: 'physique' };
    return sit('cards')
      .send(edit('ferryman', 'value', 9, 'attributes', 'physique'))
      .send(judge(action, 16))
      .send({ type: 'opposePlay', target: { action }, opponent });
  }

  test.each(['superhero', 'fantasy'])('after a change to the %s deck', (deck) => {
    const at = opposed();
    at.send({ type: 'changeDeck', deck, mapping: suggestMapping(at.table.attributes, DECKS[deck].attributes) });
    expect([playFirst(at, { attributeId: 'agility' }).opposition.value, at.last.target]).toEqual([9, 25]);
  });

  test('after an edit', () => {
    const at = opposed().send(edit('ferryman', 'value', 2, 'attributes', 'physique'));
    expect(at.table.actions[0].told.value).toBe(2);
    expect([playFirst(at, { attributeId: 'essence' }).opposition.value, at.last.target]).toEqual([2, 18]);
  });
});
