import { describe, expect, test } from 'vitest';
import { journalOf } from '../../../src/storage/files/journal';
import { draft, oppose, play, player, roll, sit } from '../sit';

const known = (characterId) => ({ type: 'mark', characterId, mark: 'known', value: true });
const told = (at, seat) => JSON.stringify([at.view(seat), at.log(seat), journalOf('Table', at.log(seat))]);

function ferried(at) {
  const action = draft('isolde');
  const opponent = { kind: 'characters', characterIds: ['ferryman'], attributeId: null };
  at.stack('isolde', ['clubs 4']).send({ type: 'opposePlay', target: { action }, opponent });
  at.send(play('isolde', 'essence', ['clubs 4'], { action }));
  return at.send({ type: 'opposePlay', target: { action: draft('isolde') }, opponent });
}

describe.each([
  [
    'opposes a roll',
    'dice',
    'troll',
    'wren',
    (at) => at.send(roll('wren', 'notice')).send(oppose(1, 'troll', 'dodge')),
  ],
  ['attacks', 'dice', 'troll', 'wren', (at) => at.send(roll('troll', 'club')).send(oppose(1, 'wren'))],
  ['opposes a play', 'cards', 'ferryman', 'isolde', ferried],
])('an NPC who %s', (_, game, npc, characterId, act) => {
  const [seat, name] = [player(characterId), new RegExp(npc, 'i')];

  test('is “an opponent” to a player and the shared screen, and named to the GM', () => {
    const at = act(sit(game));
    for (const each of [seat, { role: 'screen' }]) {
      expect(told(at, each)).not.toMatch(name);
      expect(told(at, each)).toMatch(/an opponent/i);
    }
    expect(journalOf('Table', at.log())).toMatch(name);
  });

  test('is named if known to players', () => {
    expect(journalOf('Table', act(sit(game).send(known(npc))).log(seat))).toMatch(name);
  });

  test('is named, there and from then on, once shown', () => {
    const at = act(sit(game)).send({ type: 'showOpponents', entryId: 1 });
    expect(told(at, seat)).not.toMatch(/an opponent/i);
    expect(at.view().roster.find(({ id }) => id === npc).known).toBe(true);
  });
});
