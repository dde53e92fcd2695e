import * as v from 'valibot';
import { type Fight, FightOptions, FightSide, Recruit, takesTurn } from '../model/fight';
import { standingOf } from '../model/health';
import { LIMITS } from '../model/limits';
import { Id, rowsOf, whole } from '../model/primitives';
import { refuse } from '../model/refusal';
import { publicStanding } from '../views/fight';
import { logEvent, type Reads } from './change';
import { command, readsAnswered, readsNothing } from './definition';
import { enlist } from './enlist';
import { fighterOf, fightOf, logFighter, showFighters } from './fighters';
import { gmOnly } from './permissions';
import { beginTurn, dismiss } from './turns';

const Recruits = v.pipe(rowsOf(Recruit, LIMITS.fighters), v.minLength(1, 'must name someone'));
const readsRecruits = ({ recruits }: { recruits: Recruit[] }): Reads => ({ sheets: recruits.map(({ id }) => id) });

const startFight = command({
  schema: v.object({ type: v.literal('startFight'), fightId: Id, recruits: Recruits, ...FightOptions.entries }),
  permits: gmOnly,
  reads: readsRecruits,
  apply(change, { fightId: id, recruits, follow, realDice }) {
    const { table } = change;
    if (table.fight) return table.fight.id === id ? undefined : refuse('rule', 'A fight is already under way.');
    const fight: Fight = (table.fight = {
      id,
      round: 1,
      turnId: null,
      follow,
      realDice,
      fighters: [],
      attacked: false,
      reached: 0,
      past: [],
    });
    const seen = enlist(change, recruits).filter(({ hidden }) => !hidden);
    const names = (side: FightSide): string[] =>
      seen.filter((fighter) => fighter.side === side).map(({ name }) => name);
    logEvent(change, null, { type: 'fightBegun', heroes: names('heroes'), foes: names('foes') });
    beginTurn(change, {
      round: 1,
      turnId: (fight.fighters.find((fighter) => takesTurn(fighter, 1)) ?? fight.fighters[0])?.id ?? null,
    });
  },
});

const joinFight = command({
  schema: v.object({ type: v.literal('joinFight'), recruits: Recruits }),
  permits: gmOnly,
  reads: readsRecruits,
  apply(change, { recruits }) {
    const joining = enlist(change, recruits);
    for (const { id } of recruits) {
      const [first, ...others] = joining.filter(({ characterId }) => characterId === id);
      if (first) logFighter(change, first, { type: 'joined', others: others.length });
    }
    fightOf(change).turnId ??= joining[0]?.id ?? null;
  },
});

const leaveFight = command({
  schema: v.object({ type: v.literal('leaveFight'), fighterId: Id }),
  undoable: true,
  permits: gmOnly,
  reads: readsAnswered,
  apply(change, { fighterId }) {
    logFighter(change, fighterOf(change, fighterId), { type: 'left' });
    dismiss(change, [fighterId]);
  },
});

const moveFighter = command({
  schema: v.object({ type: v.literal('moveFighter'), fighterId: Id, by: whole(-LIMITS.fighters, LIMITS.fighters) }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { fighterId, by }) {
    const { fighters } = fightOf(change);
    const from = fighters.indexOf(fighterOf(change, fighterId));
    fighters.splice(Math.max(0, from + by), 0, ...fighters.splice(from, 1));
  },
});

const FighterChange = v.partial(
  v.object({ side: FightSide, hidden: v.boolean(), maxHealth: whole(1, LIMITS.counter) }),
);
export type FighterChange = v.InferOutput<typeof FighterChange>;

const changeFighter = command({
  schema: v.object({ type: v.literal('changeFighter'), fighterId: Id, ...FighterChange.entries }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { fighterId, side, hidden, maxHealth }) {
    const fighter = fighterOf(change, fighterId);
    fighter.side = side ?? fighter.side;
    if (!fighter.npc && (hidden || maxHealth)) refuse('rule', 'That can be changed only for an NPC.');
    if (hidden) fighter.hidden = true;
    else if (hidden === false) showFighters(change, [fighter]);
    const { value, max } = fighter.health;
    if (maxHealth) fighter.health = { value: Math.max(0, maxHealth - (max - value)), max: maxHealth };
  },
});

const setFightOptions = command({
  schema: v.object({ type: v.literal('setFightOptions'), ...v.partial(FightOptions).entries }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { follow, realDice }) {
    const fight = fightOf(change);
    Object.assign(fight, { follow: follow ?? fight.follow, realDice: realDice ?? fight.realDice, attacked: false });
  },
});

const endFight = command({
  schema: v.object({ type: v.literal('endFight'), fightId: Id }),
  undoable: true,
  permits: gmOnly,
  reads: readsAnswered,
  apply(change, { fightId }) {
    const { fight } = change.table;
    if (fight?.id !== fightId) return;
    const fighters = fight.fighters
      .filter(({ hidden }) => !hidden)
      .map(({ name, health, npc }) => ({ name, ...publicStanding(standingOf(health), npc) }));
    logEvent(change, null, { type: 'fightEnded', rounds: fight.round, fighters });
    change.table.fight = null;
  },
});

export const FIGHT_COMMANDS = [
  startFight,
  joinFight,
  leaveFight,
  moveFighter,
  changeFighter,
  setFightOptions,
  endFight,
] as const;
