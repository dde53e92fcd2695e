import { USUAL_CONDITIONS } from '../../src/table/model/condition';
import { byId } from '../../src/table/model/ids';
import { aimOf, recruit } from './fight';
import { play, refTo, roll } from './sit';

/** The fight's commands that could follow the table's present state. */
export function fightCandidates(at, random, step) {
  const pick = (list) => list[random(list.length)];
  const rarely = () => random(5) === 0;
  const { fight, roster, game, actions, hands } = at.table;
  const recruits = roster
    .filter(({ binned }) => !binned)
    .slice(0, 4)
    .map(({ id, npc }) => recruit(id, npc ? 1 + random(2) : 1, npc && rarely()));
  if (!fight?.fighters.length)
    return [
      fight
        ? { type: 'endFight', fightId: fight.id }
        : { type: 'startFight', fightId: `fight${step}`, recruits, follow: random(2) === 0, realDice: rarely() },
    ];
  const [by, { id: fighterId }] = [
    (random(2) && byId(fight.fighters, fight.turnId)) || pick(fight.fighters),
    pick(fight.fighters),
  ];
  const { characterId } = by;
  const aim = aimOf(by.id, [fighterId, ...(rarely() ? [pick(fight.fighters).id] : [])], {
    allyIds: by.npc && random(2) ? fight.fighters.filter(({ npc }) => npc).map(({ id }) => id) : [],
    promptIds: random(2) ? roster.map(({ id }) => id) : [],
  });
  const open = actions.find((each) => each.purpose.kind === 'attack' && each.fighterId === by.id);
  const action = open ? refTo(open) : { id: `attack${step}`, characterId, opens: true, secret: false };
  const blow = at.records.entries.findLast(({ attack }) => attack);
  const defence = pick(actions.filter(({ purpose }) => purpose.kind === 'defence'));
  const playing = (ref) => ({
    ...play(ref.characterId, at.table.attributes[0].id, [], { action: ref }),
    cards: byId(hands, ref.characterId).cards.slice(0, 1),
  });
  const attack =
    game === 'dice'
      ? { ...roll(characterId, at.sheet(characterId).skills[0].id, {}, { action, real: rarely() }), aim }
      : by.npc
        ? { type: 'npcAttack', actionId: action.id, aim }
        : { ...playing(action), aim };
  const turn = { round: fight.round, turnId: fight.turnId };
  return [
    ...Array(5).fill(attack),
    ...Array(defence ? 4 : 0).fill(
      defence &&
        (game === 'dice'
          ? roll(defence.characterId, 'dodge', {}, { action: refTo(defence) })
          : playing(refTo(defence))),
    ),
    ...Array(3).fill({ type: 'nextTurn', ...turn }),
    { type: 'previousTurn', ...turn },
    { type: 'delay', ...turn },
    { type: 'takeBack', entryId: blow?.id ?? 1, reopenAs: `again${step}` },
    {
      type: 'changeDamage',
      entryId: blow?.id ?? 1,
      fighterId: blow?.attack.blows[0].id ?? fighterId,
      by: random(5) - 2,
    },
    { type: 'tend', fighterIds: [fighterId], damage: random(9) - 5 },
    { type: 'giveCondition', fighterIds: [fighterId], condition: { ...pick(USUAL_CONDITIONS), damage: random(4) - 1 } },
    pick([
      { type: 'setFightOptions', newOrder: random(2) ? { skill: 'Notice', attribute: 'Wits' } : null },
      { type: 'countForFighter', fighterId, counterId: 'health', how: 'by', amount: -1 },
      { type: 'changeFighter', fighterId, label: `Scar${step}`, maxHealth: 1 + random(9) },
    ]),
    pick([
      { type: 'joinFight', recruits: [pick(recruits) ?? recruit(characterId)] },
      { type: 'leaveFight', fighterId },
      { type: 'moveFighter', fighterId, by: random(5) - 2 },
      { type: 'changeFighter', fighterId, hidden: !rarely() },
      { type: 'giveTurn', fighterId },
      { type: 'endFight', fightId: fight.id },
    ]),
  ];
}
