import { expect, test } from 'vitest';
import { Exports } from '../../../src/store/library/exports';
import { previewFile } from '../../../src/store/library/preview';
import { TakeHome } from '../../../src/store/library/take-home';
import { startApp } from '../../app/start-app';
import { longCampaign } from '../../table/campaign';
import { sit } from '../../table/sit';

test('a character’s file and link read back as the character, and other text is refused', async () => {
  const app = await startApp({ records: sit('dice').records });
  const sheet = app.sheetOf('wren');
  const character = { sheet, wounds: 0, trumps: [] };
  app.get(TakeHome).save(character);
  expect(app.downloads).toMatchObject([{ name: 'Wren-Ashdown.html' }]);
  for (const source of [app.downloads[0].blob, await app.get(Exports).linkTo(character, 'https://example.org')])
    expect(await previewFile(source)).toMatchObject({ sheet });
  expect(await previewFile('Dear diary')).toHaveProperty('refusal');
});

test('the journal holds every page of the log', async () => {
  const app = await startApp({ records: longCampaign(130, 3) });
  await app.get(Exports).saveJournal();
  expect((await app.downloads[0].blob.text()).match(/Wren Ashdown/g)).toHaveLength(130);
});
