import { USUAL_CONDITIONS } from '../../src/table/model/condition';
import { healthOf } from '../../src/table/model/health';
import { byId } from '../../src/table/model/ids';

export const aimOf = (fighterId, targetIds, more = {}) => ({
  fighterId,
  targetIds,
  weaponId: null,
  allyIds: [],
  promptIds: [],
  ...more,
});

export const recruit = (id, count = 1, hidden = false) => ({ id, count, hidden });

/** A table from `sit` in a fight: by default the sample's heroes, its big NPC and three copies of its small one. */
export function fighting(at, { recruits, follow = false, realDice = false } = {}) {
  const everyone = at.table.roster.map(({ id }, index) => recruit(id, index === 3 ? 3 : 1));
  at.send({ type: 'startFight', fightId: 'fight', recruits: recruits ?? everyone, follow, realDice });
  const fighter = (name) => at.table.fight.fighters.find((each) => each.name.startsWith(name));
  const idOf = (name) => fighter(name).id;
  const turnOf = (seat) => ({ round: at.view(seat).fight.round, turnId: at.view(seat).fight.turnId });
  return Object.assign(at, {
    fighter,
    idOf,
    turnOf,
    aim: (by, targets, more) => aimOf(idOf(by), targets.map(idOf), more),
    health: (...names) => names.map((name) => healthOf(at.table, idOf(name)).value),
    /** "2 Goblin 1" is its turn in round 2. */
    turn: () => `${at.view().fight.round} ${byId(at.table.fight.fighters, at.table.fight.turnId).name}`,
    next(times = 1) {
      for (let done = 0; done < times; done++) at.send({ type: 'nextTurn', ...turnOf() });
      return at;
    },
    back: () => at.send({ type: 'previousTurn', ...turnOf() }),
    tend: (damage, ...names) => at.send({ type: 'tend', fighterIds: names.map(idOf), damage }),
    give: (name, id, more) =>
      at.send({
        type: 'giveCondition',
        fighterIds: [idOf(name)],
        condition: { ...byId(USUAL_CONDITIONS, id), ...more },
      }),
    change: (entryId, name, by) => at.send({ type: 'changeDamage', entryId, fighterId: idOf(name), by }),
    /** The latest entry that is an attack. */
    blow: () => at.records.entries.findLast(({ attack }) => attack),
  });
}
