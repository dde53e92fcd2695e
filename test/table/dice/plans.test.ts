import { describe, expect, test } from 'vitest';
import { sum } from '../../../src/rules/chance';
import { chanceToMeet, opposedChances, valueRange } from '../../../src/rules/dice/chances';
import { testOdds } from '../../../src/rules/dice/odds';
import { apply } from '../../../src/table/apply';
import { setUpOpponent } from '../../../src/table/dice/plans/pool';
import { attackProspect, planDefence, planTest } from '../../../src/table/dice/plans/test';
import { isSecretEntry } from '../../../src/table/model/entry';
import { healthOf } from '../../../src/table/model/health';
import { byId } from '../../../src/table/model/ids';
import { GM } from '../../../src/table/model/seat';
import { aimOf } from '../../../src/table/plans/aiming';
import { currentAction } from '../../../src/table/plans/current-action';
import { seeded } from '../../seeded';
import { fighting, recruit } from '../fight';
import { RULEBOOKS } from '../rulebooks';
import { draft, edit, judge, oppose, player, refTo, roll, sit, takeBack } from '../sit';
import { wander } from '../wander';

/** What a character's tray shows, and the command that its button sends. */
function tray(at, characterId, held = {}, seat = GM) {
  const view = at.view(seat);
  const action = currentAction(view, characterId, undefined);
  const plan = planTest(view, at.sheet(characterId), action, held);
  const ref = action ? refTo(action) : draft(characterId, plan.secret !== false);
  const aim = plan.aimed ? aimOf(plan.aimed, []) : undefined;
  return { plan, intent: { type: 'roll', action: ref, choice: plan.choice, real: false, aim } };
}

const applied = (at, intent, random) => apply(RULEBOOKS.dice, at.records, GM, { id: 'trial', at: 0, intent }, random);

test('in any state, the actor, pool, targets and ruling that the GM’s tray shows are those that resolve', () => {
  const met = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const random = seeded(seed);
    const pick = (list) => list[random(list.length)];
    wander('dice', seed, 150, (at, { type }) => {
      const view = at.view();
      const { id } = pick(view.roster) ?? {};
      if (!id) return;
      const target = random(2) ? pick(view.fight?.fighters ?? []) : undefined;
      const { plan, intent } = tray(at, id, {
        ...(random(2) && { skillId: pick(at.sheet(id).skills).id, soft: random(3) - 1 }),
        ...(target && { targetIds: [target.id] }),
      });
      if (!plan.setup || plan.action?.entering || plan.aimed?.fighter.state === 'down') return;
      const where = `after ${type} at revision ${at.table.revision} of seed ${seed}`;
      const after = applied(at, intent, random);
      expect(after.refusal, where).toBeUndefined();

      const { purpose = { kind: 'next' }, fighterId } = plan.action ?? {};
      const entry = byId(after.entries, byId(after.table.closed, intent.action.id).entryId);
      const side = {
        answer: () => entry.answer,
        defence: () => byId(entry.attack.blows, fighterId).defence,
        contest: () => byId(entry.contestants, intent.action.id).side,
      }[purpose.kind]?.();
      // A copy is numbered anew as it comes out of hiding.
      const { name } = byId(after.table.fight?.fighters ?? [], plan.aimed?.fighter.id) ?? plan.setup;
      expect(side ?? entry.side, where).toMatchObject({ ...plan.setup, name });
      met.add(plan.aimed ? 'aimed' : purpose.kind).add(plan.secret);
      if (side) return;
      expect(
        [entry.difficulty, entry.opponent?.characterId, isSecretEntry(entry), entry.attack?.blows.map(({ id }) => id)],
        where,
      ).toEqual([
        plan.difficulty,
        plan.opponent?.characterId,
        plan.secret !== false,
        plan.aimed?.targets.map(({ id }) => id),
      ]);
    });
  }
  expect([...met]).toEqual(expect.arrayContaining(['next', 'test', 'aimed', 'answer', 'defence', 'contest', 'hidden']));
});

describe('each chance that is shown equals that of every throw through `apply`', () => {
  const NEEDS_A_FACE = Symbol();

  /** Each way that the dice can fall, as the records after the command and their chance. */
  function endings(at, intent, faces = [], chance = 1) {
    let [used, sides] = [0, 0];
    const random = (bound) => {
      // A larger bound is for an id.
      if (bound > 12) return 0;
      if (used < faces.length) return faces[used++];
      sides = bound;
      throw NEEDS_A_FACE;
    };
    try {
      return [{ chance, ...applied(at, intent, random) }];
    } catch (thrown) {
      if (thrown !== NEEDS_A_FACE) throw thrown;
      return Array.from({ length: sides }, (_, face) => endings(at, intent, [...faces, face], chance / sides)).flat();
    }
  }
  const mean = (all, value) => sum(all.map((each) => each.chance * Number(value(each))));
  const rolled = ({ entries }) => entries.find(({ kind }) => kind === 'roll');
  const spreadOf = ({ test }) => ({ odds: testOdds(test), ...valueRange(test) });

  /** Bram rolls 2d6 and a goblin 1d4, with raises that end. */
  function small() {
    const at = sit('dice').send({ type: 'setChainRaises', chainRaises: false });
    at.send(edit('goblin', 'die', 4, 'attributes', 'agility')).send(edit('bram', 'die', 6, 'attributes', 'might'));
    return at.send(edit('bram', 'rank', 2, 'skills', 'brawling'));
  }

  test.each([1, 2, 3])('a difficulty of %i, under a condition', (difficulty) => {
    const at = fighting(small())
      .give('Bram', 'prone')
      .send(judge(draft('bram'), difficulty));
    const { plan, intent } = tray(at, 'bram', { skillId: 'brawling' });
    expect(chanceToMeet(spreadOf(plan.setup), plan.difficulty)).toBeCloseTo(
      mean(endings(at, intent), (each) => rolled(each).outcome === 'success'),
      9,
    );
  });

  test.each(['standard', 'excellency'])('an opposed %s test', (kind) => {
    const at = small().send(oppose(draft('bram'), 'goblin'));
    const { plan, intent } = tray(at, 'bram', { skillId: 'brawling', kind });
    const other = setUpOpponent(plan.opponent, at.sheet('goblin'), kind, at.view());
    const all = endings(at, intent);
    for (const [outcome, chance] of Object.entries(opposedChances(spreadOf(plan.setup), spreadOf(other))))
      expect(chance).toBeCloseTo(
        mean(all, (each) => rolled(each).outcome === outcome),
        9,
      );
  });

  test.each(['margin', 'fixed', 'none'])('an attack on a hurt and inspired copy, with %s damage', (damageRule) => {
    const at = fighting(small(), { recruits: [recruit('bram'), recruit('goblin', 2)] });
    at.send({ type: 'setDamageRule', damageRule }).tend(2, 'Goblin 2').give('Goblin 2', 'inspired');
    const { plan, intent } = tray(at, 'bram', { skillId: 'brawling', targetIds: [at.idOf('Goblin 2')] });
    const [target] = plan.aimed.targets;
    const defence = testOdds(planDefence(at.view(), at.sheet('goblin'), target, 'standard').test);
    const all = endings(at, intent);
    expect(attackProspect(at.view(), plan, target, { attack: testOdds(plan.setup.test), defence })).toEqual({
      hit: expect.closeTo(
        mean(all, (each) => rolled(each).attack.blows[0].hit),
        9,
      ),
      damage: expect.closeTo(
        mean(all, (each) => rolled(each).attack.blows[0].damage),
        9,
      ),
      drop: expect.closeTo(
        mean(all, ({ table }) => healthOf(table, target.id).value === 0),
        9,
      ),
    });
  });
});

describe('the tray is the acting fighter’s', () => {
  const attackBram = (at) => at.send(tray(at, 'goblin', { targetIds: ['bram'] }).intent).blow();

  test('after an earlier copy’s attack was taken back', () => {
    const at = fighting(sit('dice')).give('Goblin 2', 'blinded').next(4);
    at.send(takeBack(attackBram(at).id)).next();
    expect(attackBram(at)).toMatchObject({ name: 'Goblin 3', side: { modifiers: [] } });
  });

  test('after an earlier copy’s defence with real dice was left unanswered', () => {
    const at = fighting(sit('dice'), { realDice: true }).give('Goblin 3', 'blinded');
    at.send({ ...roll('wren', 'swordplay'), aim: at.aim('Wren', ['Goblin 3']) }).next(3);
    expect(attackBram(at)).toMatchObject({ name: 'Goblin 1', side: { modifiers: [] } });
  });
});

describe('nothing acts unseen', () => {
  const WREN = player('wren');

  test.each([
    ['difficulty', (action) => judge(action, 3)],
    ['opponent', (action) => oppose(action, 'troll', 'dodge')],
  ])('a taken-back %s stays with its own action, and reaches no other roll', (_, rule) => {
    const at = sit('dice').send(rule(draft('wren')));
    at.send(tray(at, 'wren', { skillId: 'notice' }, WREN).intent, WREN).send(takeBack(1));
    expect(at.view(WREN).actions).toMatchObject([
      { stage: 'set', purpose: { kind: 'test' }, choice: { skillId: 'notice' } },
    ]);
    expect(tray(at, 'wren', { skillId: 'stealth' }, WREN).plan.setup.skill).toBe('Notice');
    expect(at.send(roll('wren', 'stealth'), WREN).last).toMatchObject({ difficulty: null, opponent: null });
  });

  test('a player’s roll after a secret one is public, keeps its difficulty, and without one is queued', () => {
    const at = sit('dice');
    at.send(tray(at, 'wren', { skillId: 'notice', secret: true }).intent).send(judge(draft('wren'), 3));
    const rollIt = () => at.send(tray(at, 'wren', { skillId: 'notice', secret: true }, WREN).intent, WREN).last;
    expect([at.last.secret, rollIt(), rollIt()]).toMatchObject([
      true,
      { secret: false, difficulty: 3 },
      { outcome: null, queued: true },
    ]);
  });

  test('a ruling that nobody has used lapses when a fight starts', () => {
    expect(fighting(sit('dice').send(judge(draft('wren'), 3))).table.actions).toEqual([]);
  });
});
