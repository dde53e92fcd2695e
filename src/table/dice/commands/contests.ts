import * as v from 'valibot';
import { CharacterIds, finishAction, isKnownAction } from '../../commands/actions/open-actions';
import { memberOf, sheetOf } from '../../commands/characters/members';
import { amend, newEntry } from '../../commands/entries';
import { fighterName, fighterOf, fightOf } from '../../commands/fights/fighters';
import { reorder } from '../../commands/fights/turns';
import { gmOnly } from '../../commands/permissions';
import { commonResult } from '../../model/entry';
import { type Fighter, fighterById, fighterFor, Recruit } from '../../model/fight';
import { byId, newId } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { idByName, nameOf } from '../../model/names';
import { Id, listOf, Name, Narration, rowsOf } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { unknownIds } from '../../model/roster';
import { GM } from '../../model/seat';
import { newDiceAction } from '../model/action';
import { type Contestant, type ContestEntry, contestOutcome, ContestTest, ranking } from '../model/contest';
import type { Side } from '../model/entry';
import { attributeFor, NO_SKILL, plainChoice } from '../model/setup';
import { type DiceSituation, setUp } from '../plans/pool';
import { type DiceChange, diceCommand, diceSituation } from './definition';
import { thrownSide } from './sides';

type Entrant = Pick<Contestant, 'name' | 'fighterId' | 'hidden'> & { characterId: string };

const CALLED = {
  actionId: Id,
  /** The player characters whom someone is seated at, and who are therefore asked to roll. */
  promptIds: CharacterIds,
  /** The GM rolls real dice for everyone else. */
  real: v.boolean(),
};

interface Called extends ContestTest {
  actionId: string;
  promptIds: string[];
  real: boolean;
  words: string;
}

function newContestant(
  change: DiceChange,
  table: DiceSituation,
  entry: ContestEntry,
  entrant: Entrant,
  called: Called,
): Contestant {
  const { characterId, name, fighterId, hidden } = entrant;
  const sheet = sheetOf(change, characterId);
  const skillId = idByName(sheet.skills, called.skill);
  const choice = {
    ...plainChoice(skillId ?? NO_SKILL.id, called.kind),
    attributeId: skillId ? null : idByName(sheet.attributes, called.attribute),
  };
  const setup = { ...setUp(sheet, choice, table, fighterById(table.fight, fighterId)), name };
  const prompted = !setup.npc && called.promptIds.includes(characterId);
  const contestant = { ...entrant, id: newId(change.random), side: null, withdrawn: false };
  if (!prompted && !called.real) return { ...contestant, side: thrownSide(change, setup, hidden) };
  // A roll of the GM's real dice gets no character, so the GM can enter several in a row without opening each sheet.
  change.table.actions.push({
    ...newDiceAction(contestant.id, prompted ? characterId : null),
    stage: 'set',
    secret: hidden,
    kind: called.kind,
    choice,
    ruledId: attributeFor(sheet, choice)?.id ?? null,
    fighterId,
    purpose: { kind: 'contest', entryId: entry.id, skill: called.skill, forOrder: entry.orders !== null },
    entering: prompted ? null : { setup, faces: [] },
  });
  return contestant;
}

/** Once everyone has rolled, a contest for order moves the fighters. Ties keep the order that they had. */
function judgeContest(change: DiceChange, entry: ContestEntry): void {
  const { fight } = change.table;
  entry.outcome = contestOutcome(entry);
  if (entry.outcome !== 'success' || !fight || entry.orders?.fightId !== fight.id) return;
  const place = ({ fighterId }: Contestant): number => fight.fighters.findIndex(({ id }) => id === fighterId);
  entry.contestants.sort((a, b) => place(a) - place(b));
  reorder(
    change,
    ranking(entry.contestants).flatMap(({ fighterId }) => fighterId ?? []),
  );
}

/** Enters a contestant's roll, or with none their withdrawal. */
export function contend(change: DiceChange, entryId: number, actionId: string, side: Side | null): void {
  const entry = amend(change, entryId);
  if (entry.kind !== 'contest') refuse('notAContest');
  const contestant = byId(entry.contestants, actionId) ?? refuse('notInContest');
  Object.assign(contestant, { side, withdrawn: !side });
  judgeContest(change, entry);
}

function holdContest(change: DiceChange, called: Called, entrants: Entrant[], orders: ContestEntry['orders']): void {
  const action = { ...newDiceAction(called.actionId, null), words: called.words };
  const seen = entrants.filter(({ hidden }) => !hidden).map(({ characterId }) => memberOf(change, characterId));
  const entry: ContestEntry = {
    ...commonResult(newEntry(change, null), action, GM),
    kind: 'contest',
    name: orders ? 'Order' : 'Contest',
    unnamed: [...new Set(unknownIds(seen))],
    narration: '',
    skill: called.skill,
    testKind: called.kind,
    contestants: [],
    orders,
  };
  const table = diceSituation(change);
  entry.contestants = entrants.map((entrant) => newContestant(change, table, entry, entrant, called));
  change.written.entries.push(entry);
  finishAction(change, action, entry.id);
  judgeContest(change, entry);
}

const fromFight = ({ id, characterId, name, hidden }: Fighter): Entrant => ({
  characterId,
  name,
  fighterId: id,
  hidden,
});

export const callContest = diceCommand({
  schema: v.object({
    type: v.literal('callContest'),
    ...CALLED,
    ...ContestTest.entries,
    words: Narration,
    fighterIds: listOf(Id, LIMITS.fighters),
    /** Those who are in no fight. */
    others: rowsOf(v.pick(Recruit, ['id', 'count']), LIMITS.fighters),
  }),
  permits: gmOnly,
  reads: ({ fighterIds, others }, { fight }) => ({
    sheets: [...others.map(({ id }) => id), ...fighterIds.map((id) => fighterById(fight, id)?.characterId)],
  }),
  apply(change, { fighterIds, others, ...called }) {
    if (isKnownAction(change.table, called.actionId)) return;
    const entrants = [...new Set(fighterIds)].map((id) => fromFight(fighterOf(change, id)));
    for (const { id, count } of others) {
      const member = memberOf(change, id);
      if (fighterFor(change.table.fight, id)) refuse('contendsAsFighter', { name: nameOf(member) });
      const copies = member.npc ? count : 1;
      for (let number = 1; number <= copies; number++)
        entrants.push({
          characterId: id,
          name: fighterName(member, { number: copies > 1 ? number : 0, label: '' }),
          fighterId: null,
          hidden: false,
        });
    }
    if (entrants.length < 2 || entrants.length > LIMITS.fighters) refuse('contestSize');
    // Players would not see the hidden roll, and so might be shown the wrong winner.
    if (entrants.some(({ hidden }) => hidden)) refuse('hiddenInContest');
    holdContest(change, called, entrants, null);
  },
});

function holdForOrder(change: DiceChange, called: Omit<Called, 'kind' | 'words'>): void {
  const { id, fighters } = fightOf(change);
  holdContest(change, { ...called, kind: 'excellency', words: '' }, fighters.map(fromFight), { fightId: id });
}

/** The roll that begins each round is made at once for everyone, so that the round need not wait. */
export function drawOrder(change: DiceChange, test: Omit<ContestTest, 'kind'>): void {
  holdForOrder(change, { ...test, actionId: newId(change.random), promptIds: [], real: false });
}

export const rollForOrder = diceCommand({
  schema: v.object({ type: v.literal('rollForOrder'), ...CALLED, skill: Name, attribute: Name }),
  permits: gmOnly,
  reads: (_, { fight }) => ({ sheets: fight?.fighters.map(({ characterId }) => characterId) }),
  apply(change, called) {
    if (isKnownAction(change.table, called.actionId)) return;
    if (fightOf(change).fighters.length === 0) refuse('noFighters');
    if (change.table.actions.some(({ purpose }) => purpose.kind === 'contest' && purpose.forOrder))
      refuse('orderPending');
    holdForOrder(change, called);
  },
});
