import { expect, test } from 'vitest';
import { showApp } from '../../app/show-app';
import { draft, player, sit } from '../../table/sit';

const granted = () => sit('dice').send({ type: 'grant', action: draft('wren') });

test.each(['note', 'scene'])('a %s is corrected, removed and brought back', async (type) => {
  const app = await showApp({ records: sit('cards').send({ type, text: 'Teh ford' }).records });
  await app.tap(`Correct ${type}`);
  await app.fill(/^(Note|Scene)$/, 'The ford');
  await app.tap('Save');
  expect(app.log()[0]).toContain('The ford');
  const { length } = app.log();
  await app.tap(`Correct ${type}`, 'Remove');
  expect(app.log()).toHaveLength(length - 1);
  await app.tap('Undo');
  expect(app.log()[0]).toContain('The ford');
});

test('a player corrects only their own notes, and the GM no result', () => {
  const at = granted();
  const result = at.last.id;
  const correct = {
    type: 'correct',
    entryId: at.send({ type: 'note', text: 'Mine' }, player('wren')).last.id,
    text: 'New',
  };
  expect(at.ask(correct, player('bram')).kind).toBe('notYourNote');
  expect(at.ask({ ...correct, entryId: result }).kind).toBe('notYourNote');
  expect(at.send(correct, player('wren')).last.text).toBe('New');
});

test('half-typed text outlasts a reload, is hidden from a player, and narration can be removed', async () => {
  const first = await showApp({ records: granted().records });
  await first.fill('Yes, and…', 'The gate opens');
  await first.fill('Write in the log', 'The troll lies');
  const app = await first.reload();
  expect(app.field('Write in the log')).toHaveValue('The troll lies');
  await app.tap('Narrate');
  expect(app.log()[0]).toContain('The gate opens');
  await app.unfold();
  await app.tap('Correct narration', 'Remove');
  expect(app.log()[0]).not.toContain('The gate opens');
  await app.tap('More', 'Hand over', 'No PIN', 'I am Wren Ashdown');
  expect(app.view().seat).toEqual(player('wren'));
  expect(app.field('Write in the log')).toHaveValue('');
});
