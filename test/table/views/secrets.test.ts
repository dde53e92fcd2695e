import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shuffled } from '../../../src/rules/random';
import { journalOf } from '../../../src/storage/files/journal';
import { ladderChances } from '../../../src/table/cards/plans/chances';
import { answersIn } from '../../../src/table/dice/model/entry';
import { entriesFor } from '../../../src/table/entry';
import { matcher } from '../../../src/table/journal/log-search';
import { WHOLE_LOG } from '../../../src/table/log-query';
import { standingOf } from '../../../src/table/model/health';
import { byId } from '../../../src/table/model/ids';
import { seatAt } from '../../../src/table/model/seat';
import { viewFor } from '../../../src/table/view';
import { seeded } from '../../seeded';
import { commitment, draft, edit, judge, player, roll, sit, takeBack } from '../sit';
import { wander } from '../wander';

/** All that a seat is given, and all that the app works out from that. */
function knownTo(seat, { table, sheets, entries }) {
  const view = viewFor(table, seat);
  const log = entriesFor(entries, seat);
  const own = sheets.find(({ id }) => id === view.seat.characterId);
  const odds = own && view.game === 'cards' ? ladderChances(view, own, commitment(view, own, 0)) : null;
  return { view, log, odds, journal: journalOf('Table', log) };
}

/** Rewrites every secret in the stored records, and no public outcome. */
function withOtherSecrets(records, seat, random) {
  const { table, sheets, entries } = structuredClone(records);
  const ownId = seatAt(table, seat).characterId;
  table.pages.push({ id: 'plot', title: 'The butler did it.', textId: 'text', pictureId: 'butler' });
  table.sceneId = 'plot';
  table.formerNames.push({ id: 'plot', name: 'The cook did it.', at: 0 });
  for (const clock of table.clocks) if (clock.hidden) Object.assign(clock, { name: 'Doom', filled: random(9) });
  for (const handout of table.handouts) if (handout.toId && handout.toId !== ownId) handout.title = 'Something else';
  for (const { call } of [...table.actions, ...entries]) if (call) call.failureId = 'doom';
  for (const entry of entries) {
    if (entry.filled?.hidden) entry.filled.name = 'Doom';
    if (entry.privateTo && entry.privateTo.id !== seat.characterId) entry.text = 'Something else';
  }
  for (const member of table.roster) if (member.npc && !member.known) member.portraitId = 'face';
  for (const member of table.roster) if (member.npc) member.name = 'Someone else';
  const doubled = ({ value, max }) => ({ value: 2 * value, max: 2 * max });
  for (const fighter of table.fight?.fighters.filter(({ npc }) => npc) ?? []) {
    const ledger = byId(table.health, fighter.id);
    Object.assign(ledger, { start: 2 * ledger.start, max: 2 * ledger.max });
    for (const each of ledger.changes) each.damage *= 2;
    fighter.readied = { skillId: 'secret', weaponId: 'secret' };
    fighter.counters = [{ id: 'secret', value: random(9) }];
    for (const condition of fighter.conditions) condition.fresh = !condition.fresh;
    if (fighter.hidden) Object.assign(fighter, { name: 'Someone else', label: 'Someone', conditions: [], actedIn: 0 });
  }
  for (const step of table.history)
    if (step.by === null || step.by !== ownId) step.name = { type: 'secret', subject: 'Someone', detail: '' };
  for (const { purpose } of table.actions) {
    if (purpose.kind === 'defence') purpose.weaponId = 'secret';
    if (purpose.kind === 'attack') purpose.promptIds = ['secret'];
  }
  for (const { attack, event } of [...entries, ...table.actions]) {
    if (attack?.npc) attack.bonus++;
    if (event?.npc) Object.assign(event, { amount: 99, left: standingOf(doubled(event.left.health)) });
    for (const blow of attack?.blows ?? []) {
      if (blow.terms) Object.assign(blow.terms, { opposition: random(31), protection: random(9), base: random(9) });
      if (blow.npc && blow.left) Object.assign(blow, { lost: random(9), left: standingOf(doubled(blow.left.health)) });
    }
  }
  for (const entry of entries)
    for (const named of [entry, entry.side, entry.answer, ...(entry.struckAnswers ?? [])])
      if (entry.unnamed.includes(named?.characterId)) named.name = 'Someone else';
  for (const subject of [...table.actions, ...entries]) {
    if (subject.revealed || !('difficulty' in subject)) continue;
    subject.difficulty = 4 + 4 * random(6);
    if (subject.opponent?.value !== undefined) subject.opponent.value = random(31);
    if (subject.target) subject.target += 1 + random(9);
  }
  if (table.game === 'cards') {
    const others = table.hands.filter(({ id }) => id !== ownId);
    const unseen = shuffled([...table.draw, ...others.flatMap(({ cards }) => cards)], random);
    for (const hand of others) hand.cards = unseen.splice(0, hand.cards.length);
    table.draw = unseen;
    for (const entry of entries) if (entry.kind === 'play' && entry.total === null) entry.played = unseen.slice(0, 1);
    return { table, sheets, entries };
  }
  table.secretTallies.app = table.secretTallies.app.map(() => random(9));
  for (const action of table.actions) action.opponent = null;
  for (const side of entries
    .flatMap((entry) =>
      entry.side ? [entry.side, ...answersIn(entry)] : (entry.contestants?.map(({ side }) => side) ?? []),
    )
    .filter((each) => each?.npc)) {
    Object.assign(side, { attribute: 'Cunning', modifiers: ['Cursed blade'] });
    Object.assign(side.test, { rank: side.test.rank + 1, inherent: side.test.inherent - 1 });
  }
  return { table, sheets, entries: entries.filter(({ secret }) => !secret) };
}

test.each(['dice', 'cards'])('in the %s game, changing a secret changes nothing that another seat gets', (game) => {
  fc.assert(
    fc.property(fc.noShrink(fc.integer()), fc.integer({ min: 0, max: 120 }), (seed, steps) => {
      const { records } = wander(game, seed, steps);
      for (const seat of [
        { role: 'screen' },
        player(null),
        ...records.table.roster.slice(0, 3).map(({ id }) => player(id)),
      ]) {
        const changed = withOtherSecrets(records, seat, seeded(seed));
        expect(changed).not.toEqual(records);
        expect(knownTo(seat, changed)).toEqual(knownTo(seat, records));
      }
    }),
    { numRuns: 40 },
  );
});

test('secret rolls leave no trace in a player’s view, log, entry numbers or face counts', () => {
  const brawl = roll('bram', 'brawling');
  const evening = (secretly) => {
    const at = sit('dice').send({ type: 'setOpening', characterId: 'wren', open: true });
    secretly(at);
    return knownTo(player('wren'), at.throwing(1, 2, 5).send(brawl).records);
  };
  const quiet = evening(() => {});
  const busy = evening((at) => {
    at.send(roll('wren', 'notice', {}, { secret: true }));
    at.send({ type: 'setDifficulty', target: { entryId: at.last.id }, difficulty: 2 });
    at.send({ type: 'rollDice', actionId: 'dice', dice: [6, 6], secret: true, real: false });
    at.send(roll('wren', 'stealth', {}, { secret: true, real: true }));
    at.send(edit('troll', 'name', 'The King in disguise'));
    at.send({ type: 'setOpening', characterId: 'troll', open: true });
  });
  expect(busy).toEqual(quiet);
});

test('a difficulty reaches a player, and their search, only once it is revealed', () => {
  const at = sit('dice').send(judge(draft('wren'), 137));
  expect(JSON.stringify(at.view(player('wren')))).not.toContain('137');
  at.send(roll('wren', 'swordplay', {}, { action: at.open('wren') }), player('wren'));
  expect(at.log(player('wren'))).toMatchObject([{ outcome: 'failure', difficulty: null }]);
  expect(at.log(player('wren')).filter(matcher({ ...WHOLE_LOG, text: '137' }))).toEqual([]);
  at.send({ type: 'reveal', target: { entryId: 1 }, revealed: true });
  expect(at.log(player('wren'))).toMatchObject([{ difficulty: 137 }]);
});

test.each([
  ['roll for another character', roll('bram', 'brawling')],
  ['roll in secret', roll('wren', 'notice', {}, { secret: true })],
  ['edit another sheet', edit('bram', 'name', 'Fool')],
  ['set a difficulty', judge(draft('wren'), 1)],
  ['reveal a difficulty', { type: 'reveal', target: { entryId: 1 }, revealed: true }],
  ['take back', takeBack(1)],
  ['grant a success', { type: 'grant', action: draft('wren') }],
  ['write as if to another hero', { type: 'note', text: 'Psst.', privateTo: 'bram' }],
  [
    'give away another hero’s gear',
    { type: 'give', fromId: 'bram', toId: 'wren', gift: { kind: 'gear', name: 'Travelling pack' } },
  ],
  ['give from nowhere', { type: 'give', fromId: null, toId: 'wren', gift: { kind: 'gear', name: 'Crown' } }],
  ['start a clock', { type: 'addClock', clock: { id: 'c', name: '', size: 4, filled: 0, hidden: false } }],
  ['clear an Opening', { type: 'setOpening', characterId: 'wren', open: false }],
  ['delete a character', { type: 'mark', characterId: 'bram', mark: 'binned', value: true }],
])('a player cannot %s', (_, intent) => {
  const at = sit('dice').send(roll('wren', 'swordplay'));
  expect(at.ask(intent, player('wren'))?.kind).toBe('forbidden');
  expect(at.ask(intent)).toBeUndefined();
});

test('a shared screen, and a player seated at an NPC, can do nothing', () => {
  const at = sit('dice');
  expect(at.ask({ type: 'note', text: 'Boo' }, { role: 'screen' }).kind).toBe('forbidden');
  expect(at.ask(roll('troll', 'club'), player('troll')).kind).toBe('forbidden');
});
