import { expect, test } from 'vitest';
import { NoteTaking } from '../../../src/store/table/notes';
import { LogSearch } from '../../../src/store/table/search';
import { Session } from '../../../src/store/table/session';
import { WHOLE_LOG } from '../../../src/table/log-query';
import { settle } from '../../app/settle';
import { startApp } from '../../app/start-app';
import { sit } from '../../table/sit';

test('a search finds old entries, takes in new ones that match, and ends with its table', async () => {
  const app = await startApp({
    records: sit('dice').send({ type: 'note', text: 'Rain' }).send({ type: 'note', text: 'Sun' }).records,
  });
  app.get(LogSearch).search({ text: 'sun' });
  app.get(LogSearch).search({ text: 'rain' });
  await settle();
  for (const text of ['More rain', 'Fog']) await app.get(NoteTaking).write('note', text);
  expect(app.state(LogSearch)).toMatchObject({ busy: false, found: [{ text: 'More rain' }, { text: 'Rain' }] });
  app.get(Session).close();
  expect(app.state(LogSearch)).toMatchObject({ query: WHOLE_LOG, found: [] });
});
