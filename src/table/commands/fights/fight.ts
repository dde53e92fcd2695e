import * as v from 'valibot';
import { changedCounter, CounterChange } from '../../model/counter';
import { counterOf, FightOptions, FightSide, Recruit } from '../../model/fight';
import { healthOf, standingOf } from '../../model/health';
import { byId, withRow } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { Id, Name, rowsOf, whole } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { publicStanding } from '../../views/fight';
import { lapseRulings } from '../actions/open-actions';
import type { Reads } from '../change';
import { sheetOf } from '../characters/members';
import { command, readsReplied } from '../definition';
import { logEvent } from '../entries';
import { putAway } from '../handouts';
import { gmOnly } from '../permissions';
import { fighterSheetIds } from './attacks';
import { enlist } from './enlist';
import { fighterOf, fightOf, logFighter, showFighters } from './fighters';
import { beginRound, dismiss } from './turns';

const Recruits = v.pipe(rowsOf(Recruit, LIMITS.fighters), v.minLength(1, 'must name someone'));
const readsRecruits = ({ recruits }: { recruits: Recruit[] }): Reads => ({ sheets: recruits.map(({ id }) => id) });

const startFight = command({
  schema: v.object({
    type: v.literal('startFight'),
    fightId: Id,
    recruits: Recruits,
    ...v.omit(FightOptions, ['newOrder']).entries,
  }),
  permits: gmOnly,
  reads: readsRecruits,
  apply(change, { fightId: id, recruits, follow, realDice }) {
    const { table } = change;
    if (table.fight) return table.fight.id === id ? undefined : refuse('fightUnderWay');
    lapseRulings(change);
    putAway(change, ({ toId }) => toId === null);
    table.health = [];
    table.fight = {
      id,
      round: 1,
      turnId: null,
      follow,
      realDice,
      newOrder: null,
      fighters: [],
      progress: 'nothing',
      allyIds: [],
    };
    const seen = enlist(change, recruits).filter(({ hidden }) => !hidden);
    const names = (side: FightSide): string[] =>
      seen.filter((fighter) => fighter.side === side).map(({ name }) => name);
    logEvent(change, null, { type: 'fightBegun', heroes: names('heroes'), foes: names('foes') });
    beginRound(change, 1);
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
  },
});

const leaveFight = command({
  schema: v.object({ type: v.literal('leaveFight'), fighterId: Id }),
  permits: gmOnly,
  reads: readsReplied,
  apply: (change, { fighterId }) => dismiss(change, [fighterOf(change, fighterId)]),
});

const moveFighter = command({
  schema: v.object({ type: v.literal('moveFighter'), fighterId: Id, by: whole(-LIMITS.fighters, LIMITS.fighters) }),
  permits: gmOnly,
  apply(change, { fighterId, by }) {
    const { fighters } = fightOf(change);
    const from = fighters.indexOf(fighterOf(change, fighterId));
    fighters.splice(Math.max(0, from + by), 0, ...fighters.splice(from, 1));
  },
});

const FighterChange = v.partial(
  v.object({ side: FightSide, hidden: v.boolean(), maxHealth: whole(1, LIMITS.counter), label: Name }),
);
export type FighterChange = v.InferOutput<typeof FighterChange>;

const changeFighter = command({
  schema: v.object({ type: v.literal('changeFighter'), fighterId: Id, ...FighterChange.entries }),
  permits: gmOnly,
  apply(change, { fighterId, side, hidden, maxHealth, label }) {
    const fighter = fighterOf(change, fighterId);
    fighter.side = side ?? fighter.side;
    if (!fighter.npc && (hidden || maxHealth || label)) refuse('onlyForNpc');
    if (hidden) fighter.hidden = true;
    else if (hidden === false) showFighters(change, [fighter]);
    fighter.label = label?.trim() ?? fighter.label;
    const ledger = byId(change.table.health, fighterId);
    // The damage that it has taken stays taken.
    if (ledger && maxHealth)
      Object.assign(ledger, { start: Math.max(0, ledger.start + maxHealth - ledger.max), max: maxHealth });
  },
});

/** Changes a counter for one copy of an NPC, and leaves the sheet and the other copies alone. */
const countForFighter = command({
  schema: v.object({ type: v.literal('countForFighter'), fighterId: Id, ...CounterChange.entries }),
  permits: gmOnly,
  reads: ({ fighterId }, table) => ({ sheets: fighterSheetIds(table, [fighterId]) }),
  apply(change, intent) {
    const fighter = fighterOf(change, intent.fighterId);
    const counter = byId(sheetOf(change, fighter.characterId).counters, intent.counterId) ?? refuse('rowGone');
    const { id, value } = changedCounter(counterOf(fighter, counter), intent);
    fighter.counters = withRow(fighter.counters, { id, value }).slice(-LIMITS.rows);
  },
});

const setFightOptions = command({
  schema: v.object({ type: v.literal('setFightOptions'), ...v.partial(FightOptions).entries }),
  permits: gmOnly,
  apply(change, { follow, realDice, newOrder }) {
    const fight = fightOf(change);
    fight.follow = follow ?? fight.follow;
    fight.realDice = realDice ?? fight.realDice;
    if (newOrder !== undefined) fight.newOrder = newOrder;
    // An attack that was made before `follow` was switched on does not end the turn now.
    if (follow && fight.progress === 'attacked') fight.progress = 'acted';
  },
});

const endFight = command({
  schema: v.object({ type: v.literal('endFight'), fightId: Id }),
  permits: gmOnly,
  reads: readsReplied,
  apply(change, { fightId }) {
    const { fight } = change.table;
    if (fight?.id !== fightId) return;
    const fighters = fight.fighters
      .filter(({ hidden }) => !hidden)
      .map(({ id, name, npc }) => ({ name, ...publicStanding(standingOf(healthOf(change.table, id)), npc) }));
    logEvent(change, null, { type: 'fightEnded', rounds: fight.round, fighters });
    change.table.fight = null;
    lapseRulings(change);
  },
});

export const FIGHT_COMMANDS = [
  startFight,
  joinFight,
  leaveFight,
  moveFighter,
  changeFighter,
  countForFighter,
  setFightOptions,
  endFight,
] as const;
