import { sit } from '../table/sit';
import { button, expect, field, log, openRecords, tap, test } from './app';

test('the log follows new entries, and holds still under a reader who has scrolled back', async ({ page, context }) => {
  const at = sit('dice');
  for (let note = 1; note <= 90; note++)
    at.send({ type: 'note', text: `Note ${note}.${' And more.'.repeat(note % 9)}` });
  await openRecords(page, at.records);
  const other = await context.newPage();
  await other.goto(page.url());
  const row = (text) => log(page).filter({ hasText: text });
  const write = async (text) => {
    await field(other, 'Write in the log').fill(text);
    await tap(other, 'Add note');
    await expect(row(text)).toBeAttached();
  };
  const topOf = (text) =>
    row(text).evaluate(async (element) => {
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      return element.getBoundingClientRect().top;
    });

  await write('First news');
  await expect(log(page).last()).toHaveText('GM First news');
  await expect(row('First news')).toBeInViewport();

  await row('Note 74.').evaluate((element) => element.scrollIntoView());
  const place = await topOf('Note 74.');
  const expectStill = async () => expect(Math.abs((await topOf('Note 74.')) - place)).toBeLessThan(1.5);
  await expect(row('Note 40.')).toBeAttached();
  await expectStill();
  await write('Second news');
  await expectStill();
  await button(log(other).filter({ hasText: 'Note 89.' }), 'Correct note').click();
  await tap(other, 'Remove');
  await expect(row('Note 89.')).toHaveCount(0);
  await expectStill();

  await tap(page, 'Newest');
  await expect(row('Second news')).toBeInViewport();
  await expect(log(page)).toHaveCount(20);
});
