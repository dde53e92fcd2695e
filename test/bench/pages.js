import { button, LAPTOP } from '../../scripts/page.js';
import { inBrowser, timeInput } from './browser.js';
import { app } from './build.js';
import { heading, inTurns, median, row } from './report.js';

const SCENE = `## The weir

> The mill wheel is turning, and the river is not. Flour lies on the water like a skin.

Anyone who looks about makes a [[Notice 2]] test. The neighbours keep their doors shut, and will say only that the miller
has not been seen since the salt cart failed to come. [[Bridge Troll]] knows more, and wants to be paid for it.

- [ ] Wet footprints lead *out* of the flour store.

`;
/** Just short of the limit, to leave room for the typing. */
const LENGTHS = [99_900, 1_000];

await inBrowser(async ({ openRecords }) => {
  const pages = [];
  for (const length of LENGTHS) {
    const text = SCENE.repeat(Math.ceil(length / SCENE.length)).slice(0, length);
    const at = app
      .sit('dice')
      .send({ type: 'editPage', pageId: 'notes', field: 'text', patch: app.patchBetween('', text) });
    const page = await openRecords(at.records, LAPTOP);
    await button(page, 'Scene').click();
    await button(page, 'Edit the page').click();
    await page.getByLabel('Text', { exact: true }).evaluate((field) => {
      field.setSelectionRange(field.value.length / 2, field.value.length / 2);
      field.focus();
    });
    pages.push(page);
  }

  heading('A page of 100,000 characters, laptop', '1,000 characters');
  for (const rate of [1, 4]) {
    for (const page of pages) await page.throttle(rate);
    const times = await inTurns(
      30,
      pages.map((page) => () => timeInput(page, { key: 'a' })),
    );
    row(`Type, to the next paint${rate > 1 ? `, CPU slowed ${rate} times` : ''}`, ...times.map(median), 'ms', {
      most: 2,
    });
  }
});
