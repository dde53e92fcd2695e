import { cardById } from '../../../src/rules/cards/decks';
import { cheapestDiscard } from '../../../src/rules/cards/hand';
import { testOdds } from '../../../src/rules/dice/odds';
import { exchangeCard } from '../../../src/table/cards/model/table';
import { planPlay } from '../../../src/table/cards/plans/play';
import { attacksOf, readyAttack } from '../../../src/table/dice/model/arms';
import { attackProspect, planDefence, planTest } from '../../../src/table/dice/plans/test';
import { bestPlay, duelPlanner } from '../../../src/table/forecast/card-duel';
import { Forecaster } from '../../../src/table/forecast/forecaster';
import { matchupOf } from '../../../src/table/forecast/matchup';
import { MOST_ROUNDS } from '../../../src/table/forecast/stance';
import { seated } from '../../../src/table/setup/new-tables';
import { newTable } from '../../../src/table/table';
import { readCharacters } from '../../../src/table/text/read';
import { seeded } from '../../seeded';
import { aimOf, recruit } from '../fight';
import { draft, refTo, sit } from '../sit';

/** A table of stat blocks, and recruits for them all. `kind` is 'dice' or a deck. Each foe is `[block, count]`. */
export function tableOf(kind, heroes, foes, settings = {}) {
  const game = kind === 'dice' ? 'dice' : 'cards';
  const empty = { ...newTable(game, 'Trial', seeded(1), game === 'cards' ? kind : undefined), ...settings };
  const read = (npc) => (block, index) => {
    const [{ sheet, unread }] = readCharacters(empty, block, npc).characters;
    if (unread.length > 0) throw new Error(`Not read: ${unread}`);
    return { ...sheet, id: `${npc ? 'foe' : 'hero'}${index}` };
  };
  const [party, npcs] = [heroes.map(read(false)), foes.map(([block]) => block).map(read(true))];
  const at = sit(game);
  Object.assign(at.records, seated(empty, party, npcs, seeded(2)));
  const recruits = [...party.map(({ id }) => recruit(id)), ...npcs.map(({ id }, index) => recruit(id, foes[index][1]))];
  return { at, recruits };
}

export function forecasterOf(at, { recruits = [], gangUp = false, fights = 10_000 } = {}) {
  const plan = { recruits, gangUp, fromHere: at.table.fight !== null };
  return new Forecaster(matchupOf(at.view(), at.records.sheets, plan), fights);
}

export function forecastOf(at, options) {
  const forecaster = forecasterOf(at, options);
  forecaster.play(Infinity);
  return forecaster.forecast();
}

function diceAttack(at, view, attacker, target) {
  const sheet = at.sheet(attacker.characterId);
  const guard = planDefence(view, at.sheet(target.characterId), target, 'standard');
  const plans = [...attacksOf(sheet), readyAttack(sheet, attacker)].map(({ skill, weapon }) =>
    planTest(view, sheet, undefined, { skillId: skill.id, weaponId: weapon?.id ?? null, targetIds: [target.id] }),
  );
  const mean = (plan) =>
    attackProspect(view, plan, target, {
      attack: testOdds(plan.setup.test),
      defence: guard ? testOdds(guard.test) : Float64Array.of(1),
    }).damage;
  const { choice, aimed } = plans.reduce((best, each) => (mean(each) > mean(best) ? each : best));
  const aim = aimOf(attacker.id, [target.id], { weaponId: aimed.weaponId });
  at.send({ type: 'roll', action: draft(sheet.id), choice, real: false, aim });
}

function cardAttack(at, view, attacker, target) {
  const hero = attacker.npc ? target : attacker;
  const [own, sheet] = [at.sheet(attacker.characterId), at.sheet(hero.id)];
  const exchange = exchangeCard(view);
  const planFor = duelPlanner(view, ({ fighter }) => at.sheet(fighter.characterId));
  const duels = planFor({ fighter: attacker }, { fighter: target }, exchange ? cardById(exchange) : null);
  const { duel, played } = bestPlay(duels, at.hand(hero.id).cards.map(cardById), sheet.edge, attacker.npc);
  const { weaponId } = duel;
  const aim = aimOf(attacker.id, [target.id], { weaponId });
  if (attacker.npc) at.send({ type: 'npcAttack', actionId: draft(own.id).id, aim });
  const defence = at.table.actions.at(-1);
  const plan = planPlay(view, sheet, defence, defence ? {} : { weaponId, targetIds: [target.id] });
  at.send({
    type: 'play',
    action: defence ? refTo(defence) : draft(hero.id),
    attributeId: plan.attribute.id,
    skillId: plan.skillId,
    cards: played.map(({ id }) => id),
    ...(!defence && { aim }),
  });
}

function payWounds(at) {
  for (const { id } of at.table.hands ?? []) {
    const { cards, damage } = at.hand(id);
    const paid = cheapestDiscard(cards.map(cardById), damage).map((card) => card.id);
    if (damage > 0) at.send({ type: 'takeWounds', actionId: draft(id).id, characterId: id, cards: paid });
  }
}

/** Plays a forecast's tactics through `apply`, on a copy of the table with its deck shuffled anew. `around` wraps each command. */
export function playFight(start, seed, { recruits, gangUp = false, around = (send) => send() } = {}) {
  const at = sit(start.table.game, seed);
  const { send } = at;
  at.send = (intent) => around(() => send(intent));
  const random = seeded(-seed);
  Object.assign(at.records, structuredClone(start.records));
  const { draw } = at.table;
  if (draw) at.table.draw = [...draw].map(() => draw.splice(random(draw.length), 1)[0]);
  if (recruits) at.send({ type: 'startFight', fightId: 'fight', recruits, follow: true, realDice: false });
  const first = at.table.fight.round;
  for (let round = first; ;) {
    payWounds(at);
    const view = at.view();
    const { fighters, turnId } = view.fight;
    const standing = (side) => fighters.filter((each) => each.side === side && each.state !== 'down');
    if (standing('heroes').length === 0 || standing('foes').length === 0 || view.fight.round >= first + MOST_ROUNDS) {
      const down = fighters.filter(({ side }) => side === 'heroes').map(({ state }) => state === 'down');
      return { won: standing('foes').length === 0, rounds: round - first + 1, down };
    }
    round = view.fight.round;
    const attacker = fighters.find(({ id }) => id === turnId);
    const others = standing(attacker.side === 'foes' ? 'heroes' : 'foes');
    const weakest = others.reduce((least, each) => (each.health.value < least.health.value ? each : least));
    const target = attacker.side === 'heroes' || gangUp ? weakest : others[random(others.length)];
    if (attacker.state === 'down') at.send({ type: 'nextTurn', round, turnId });
    else (view.game === 'dice' ? diceAttack : cardAttack)(at, view, attacker, target);
  }
}
