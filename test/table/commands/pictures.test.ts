import { expect, test } from 'vitest';
import { jpeg, pageCommands, portrait, show } from '../pictures';
import { player, sit } from '../sit';

const withPage = (game, ...page) => pageCommands(...page).reduce((at, intent) => at.send(intent), sit(game));

test('a player sets their own portrait, and nothing else', () => {
  const at = sit('dice').send(portrait('wren'), player('wren'));
  expect(at.records.attachments.flatMap(({ kind, data }) => (kind === 'picture' ? data : []))).toEqual([jpeg('wren')]);
  for (const intent of [
    portrait('troll'),
    ...pageCommands('mine'),
    show('notes'),
    { type: 'movePage', pageId: 'notes', to: 0 },
    { type: 'removePage', pageId: 'notes' },
  ])
    expect(at.ask(intent, player('wren')).kind).toBe('forbidden');
});

test.each([
  [`data:image/svg+xml;base64,${btoa('<svg/>')}`, /must be a JPEG/],
  [`data:image/jpeg;base64,${btoa('<svg/>')}`, /must be a JPEG/],
  ['/icon.svg', /must be a JPEG/],
  ['data:image/jpeg;base64,/9j/', /must be a JPEG/],
  ['data:image/jpeg;base64,/9j/A', /must be a JPEG/],
  [jpeg('vast', 30_000), /at most 256 pixels/],
  [jpeg('x'.repeat(30_000)), /at most 30 kB/],
])('bad portrait %# is refused with its cause', (picture, cause) => {
  expect(sit('dice').ask(portrait('wren', picture), player('wren')).message).toMatch(cause);
});

test.each(['dice', 'cards'])('with %s, no picture or page text is in the table’s own record', (game) => {
  const at = withPage(game, 'map', 'x'.repeat(100_000), jpeg('y'.repeat(400_000), 1600));
  expect(JSON.stringify(at.table).length).toBeLessThan(
    JSON.stringify(withPage(game, 'map', 'x', jpeg('y')).table).length + 200,
  );
});

test('a shown page is logged, stays among the handouts when it is put away, and goes when it is hidden again', () => {
  const at = withPage('dice', 'map').send(show('map'));
  const seen = () => at.view({ role: 'screen' }).handouts;
  const [{ id: handoutId }] = seen();
  expect(at.log(player('wren'))).toMatchObject([{ event: { type: 'handout', title: 'map' } }]);
  at.send({ type: 'putAway', handoutId }).send({ type: 'removePage', pageId: 'map' });
  expect(seen()).toMatchObject([{ title: 'map', up: false }]);
  at.send({ type: 'withdrawHandout', handoutId });
  expect(seen()).toEqual([]);
});

test('a picture goes to one player without the page’s text, and does not replace the page', () => {
  const at = withPage('dice', 'map', 'Secret', jpeg('map')).send(show('map', '', 'picture', 'wren'));
  const { pictureId } = at.table.pages[1];
  expect(at.view(player('wren')).handouts).toMatchObject([{ kind: 'picture', pictureId, textId: null }]);
  for (const seat of [player('bram'), { role: 'screen' }])
    expect([at.view(seat).handouts, at.log(seat)]).toEqual([[], []]);
  at.send(show('map', 'Secret', 'page', 'wren')).send(show('map', '', 'picture', 'wren'));
  expect(at.view(player('wren')).handouts.map(({ kind }) => kind)).toEqual(['page', 'picture']);
});
