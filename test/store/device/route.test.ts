import { expect, test } from 'vitest';
import { characterAt, routeOf } from '../../../src/store/device/route';
import { player, sit } from '../../table/sit';

test.each([
  ['', { screen: 'home', dialog: undefined }],
  ['/import', { screen: 'home', dialog: 'import' }],
  ['/table', { screen: 'home' }],
  ['/join/room', { screen: 'home' }],
  ['/try/cards', { screen: 'try', sample: 'cards' }],
  ['/try/fantasy', { screen: 'try', sample: 'fantasy' }],
  ['/try/constructor', { screen: 'try', sample: 'dice' }],
  ['/table/t/nonsense', { screen: 'table', tableId: 't', base: '/table/t', tab: 'sheet' }],
  ['/table/t/gm/wren', { tab: 'gm', characterId: 'wren' }],
  ['/join/r/c/log', { screen: 'join', invite: { room: 'r', code: 'c', key: null }, base: '/join/r/c', tab: 'log' }],
])('“%s” leads to %o', (path, route) => expect(routeOf(path)).toMatchObject(route));

test('an address chooses the GM’s character, and never a player’s', () => {
  const at = sit('dice');
  expect(characterAt(at.view(), 'troll')).toBe('troll');
  expect(characterAt(at.view(), 'nobody')).toBe('wren');
  expect(characterAt(at.view(player('bram')), 'wren')).toBe('bram');
});
