import { button, LAPTOP } from '../../scripts/page.js';
import { inBrowser, timeOpening, timeRoll } from './browser.js';
import { app } from './build.js';
import { paintPortraits } from './paint.js';
import { heading, median, mediansOn, row } from './report.js';

function withPictures(records, pictures) {
  const attachments = pictures.map((data, index) => ({ id: `picture${index}`, kind: 'picture', data }));
  const roster = records.table.roster.map((member, index) => ({ ...member, portraitId: attachments[index].id }));
  const pages = Array.from({ length: 20 }, (_, index) => {
    attachments.push({ id: `text${index}`, kind: 'text', data: 'A long page. '.repeat(7500) });
    return { id: `page${index}`, title: `Page ${index}`, textId: `text${index}`, pictureId: null, shown: false };
  });
  return { ...records, table: { ...records.table, roster, pages }, attachments };
}

await inBrowser(async ({ newPage, openRecords }) => {
  const pictures = await (await newPage()).evaluate(paintPortraits, 200);
  const crowd = app.longCampaign(100, 200);
  const pages = [];
  for (const records of [withPictures(crowd, pictures), app.longCampaign(100, 3), crowd])
    pages.push(await openRecords(records, LAPTOP));

  async function compare(name, measure) {
    const [ours, small, plain] = await mediansOn(pages, measure);
    row(`${name}, against 4 characters`, ours, small, 'ms', { most: 1.25 });
    row(`${name}, against the same 200`, ours, plain, 'ms', { most: 1.25 });
  }

  const size = Math.round((0.75 * median(pictures.map(({ length }) => length))) / 1000);
  heading(`200 portraits of ${size} kB and 20 full pages, laptop`, 'No pictures or pages');

  await compare('Open', timeOpening);
  for (const page of pages) await button(page, /^Notice/).click();
  await compare('Roll', timeRoll);
});
