import { expect, test } from 'vitest';
import { Device } from '../../../src/store/device/device';
import { CardPlay } from '../../../src/store/play/cards';
import { DicePlay } from '../../../src/store/play/dice';
import { HandOver } from '../../../src/store/play/hand-over';
import { planPlay } from '../../../src/table/cards/plans/play';
import { planTest } from '../../../src/table/dice/plans/test';
import { sentenceOf } from '../../../src/table/journal/entry-text';
import { GM } from '../../../src/table/model/seat';
import { settle } from '../../app/settle';
import { startApp } from '../../app/start-app';
import { card, player, sit } from '../../table/sit';

test('a roll is logged with its faces', async () => {
  const app = await startApp({ records: sit('dice').records });
  app.throwing(5, 1);
  await app.get(DicePlay).roll(planTest(app.view(), app.sheetOf('wren'), undefined, { skillId: 'athletics' }));
  expect(app.entries().map(sentenceOf)).toEqual(['Wren Ashdown: Athletics, 1 success.']);
});

test('a play is logged with its total', async () => {
  const app = await startApp({ records: sit('cards').stack('isolde', ['spades 5']).records });
  const draft = { attributeId: 'coordination', cards: [card('spades 5')] };
  await app.get(CardPlay).play(planPlay(app.view(), app.sheetOf('isolde'), undefined, draft));
  expect(app.entries()).toMatchObject([{ total: 11 }]);
});

test('a hand-over shows nothing, then the player’s seat through a reload, then the GM’s', async () => {
  let app = await startApp({ records: sit('dice').records });
  app.get(HandOver).begin(app.view().id, app.view().roster[1]);
  await settle();
  expect(app.view()).toBeNull();
  app.get(HandOver).stepTo('playing');
  app = await app.reload();
  expect(app.view().seat).toEqual(player('bram'));
  app.get(HandOver).end(app.state(Device).handover);
  await settle();
  expect(app.view().seat).toEqual(GM);
});
