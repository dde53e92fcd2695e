import { expect, test } from 'vitest';
import { showApp } from '../../app/show-app';
import { backupText } from '../../storage/files/whole';
import { sit } from '../../table/sit';
import { until } from '../../until';

const moveOut = (app) => app.download('Menu', 'Continue on another device', 'Move by a file');

async function bringIn(app, file, button) {
  if (app.view()) await app.tap('Menu');
  await app.tap('Import');
  await app.chooseFile(file);
  await app.tap(button);
}

test.each([
  ['this', /At the desk/],
  ['that', /On the train/],
])('a table moves by a file, its old copy is taken up, and %s copy goes on under its name', async (which, newest) => {
  const laptop = await showApp({ records: sit('dice').records });
  const file = await moveOut(laptop);
  await until(() => expect(laptop.text()).toMatch(/Read-only copy\. Moved by a file on/));
  expect(await laptop.download('Take it up', 'Save the file again')).toBe(file);
  await laptop.tap('Close');
  const path = `/table/${laptop.view().id}`;
  await laptop.go('/');
  await until(() => expect(laptop.texts('link').join()).toMatch(/Moved by a file on/));
  await laptop.go(path);

  const other = await showApp();
  await bringIn(other, file, 'Continue here');
  await other.write('On the train');
  await laptop.tap('Take it up', 'Run the table here');
  await laptop.write('At the desk');
  expect(laptop.text()).not.toMatch(/Read-only/);

  await bringIn(laptop, await moveOut(other), 'Continue here');
  await laptop.tap('Compare');
  await until(() => expect(laptop.in('region', 'On this device').text()).toMatch(/1 change since.*At the desk/));
  expect(laptop.in('region', 'From the other device').text()).toMatch(/1 change since.*On the train/);
  await laptop.tap(`Continue with ${which} copy`);
  await until(() => expect(laptop.log()[0]).toMatch(newest));
  expect(laptop.all('button', 'Compare')).toEqual([]);
  expect(laptop.view().name).toBe('The Toll Bridge');
  await laptop.go('/');
  await until(() => expect(laptop.all('button', 'Rename The Toll Bridge (copy)')).toHaveLength(1));
  expect(await laptop.stored()).toHaveLength(2);
});

test('a later backup offers to replace the table, and an earlier one only to copy', async () => {
  const earlier = sit('cards').records;
  const app = await showApp({ records: earlier });
  await bringIn(app, backupText(sit('cards').send({ type: 'note', text: 'Later' }).records), 'Replace the older one');
  await until(() => expect(app.log()[0]).toMatch(/Later/));
  await app.tap('Menu', 'Import');
  await app.chooseFile(backupText(earlier));
  await until(() => expect(app.dialog().text()).toMatch(/Already here with later play, so it comes in as a copy/));
  expect(app.all('button', 'Replace the older one')).toEqual([]);
});
