import { expect, test } from 'vitest';
import { showApp } from '../../app/show-app';
import { roll, sit } from '../../table/sit';
import { until } from '../../until';

test('a session ends with a recap and a backup, the next opens on the recap, and each exports apart', async () => {
  const at = sit('dice').send({ type: 'scene', text: 'At the bridge' }).send(roll('wren', 'notice'));
  let gm = await showApp({ records: at.records });
  await gm.tap('Menu', 'End the session');
  await until(() => expect(gm.field(/^Recap/).value).toContain('Scene: At the bridge'));
  await gm.tap('Raise Experience');
  await gm.dialog().tap('End the session');
  const { tables } = JSON.parse(await gm.download('Back up now'));
  expect(tables[0].entries.at(-1)).toMatchObject({ kind: 'recap', experience: 2 });

  gm = await gm.reload();
  await until(() => expect(gm.stage().text()).toMatch(/Last time, in session 1.*At the bridge/));
  expect(
    gm
      .stage()
      .text()
      .match(/(earned )?2 experience/g),
  ).toEqual(['earned 2 experience']);
  expect(gm.field('Experience').value).toBe('2');
  await gm.tap(/^Stealth/, 'Roll');
  expect(gm.stage().text()).toContain('Stealth');

  await gm.tap('Menu', 'Export journal');
  await gm.select('Session', gm.field('Session').options[2].text);
  const first = await gm.download('Save the journal');
  await gm.select('Session', 'Session 2, under way');
  const second = await gm.download('Save the journal');
  const topics = (text) => ['Notice', 'Session 1 ends', 'Stealth'].filter((word) => text.includes(word));
  expect([topics(first), topics(second)]).toEqual([['Notice', 'Session 1 ends'], ['Stealth']]);
});

test.each([
  ['Wren earned 5 experience.', /Wren earned 5 experience\.\s*everyone rests/],
  ['The bridge fell.', /The bridge fell\.\s*5 experience, everyone rests/],
])('the stage says the experience once under the recap “%s”', async (recap, shown) => {
  const ending = { type: 'endSession', session: 1, recap, experience: 5, awardedIds: ['wren'], rested: true };
  const gm = await showApp({ records: sit('dice').send(ending).records });
  await until(() => expect(gm.stage().text()).toMatch(shown));
});
