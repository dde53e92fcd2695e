import * as v from 'valibot';
import { memberOf, newEntry, sheetOf } from '../../commands/change';
import { fighterName, fighterOf, fightOf } from '../../commands/fighters';
import { CharacterIds, closeAction, isMet } from '../../commands/open-actions';
import { gmOnly } from '../../commands/permissions';
import { commonResult } from '../../model/entry';
import { type Fighter, fighterFor, Recruit } from '../../model/fight';
import { byId, newId } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { idByName, nameOf } from '../../model/names';
import { Id, listOf, Name, Narration, rowsOf } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { unknownIds } from '../../model/roster';
import { newDiceAction } from '../model/action';
import { type Contestant, type ContestEntry, ContestTest } from '../model/contest';
import { attributeFor, NO_SKILL, plainChoice, setUp } from '../model/setup';
import { judgeContest } from './contending';
import { type DiceChange, diceCommand } from './definition';
import { sideOf, throwDice } from './sides';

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

function enter(change: DiceChange, entry: ContestEntry, entrant: Entrant, called: Called): Contestant {
  const { characterId, name, fighterId, hidden } = entrant;
  const sheet = sheetOf(change, characterId);
  const skillId = idByName(sheet.skills, called.skill);
  const choice = {
    ...plainChoice(skillId ?? NO_SKILL.id, called.kind),
    attributeId: skillId ? null : idByName(sheet.attributes, called.attribute),
  };
  const setup = { ...setUp(sheet, choice, change.table, fighterId ?? undefined), name };
  const prompted = !setup.npc && called.promptIds.includes(characterId);
  const contestant = { ...entrant, id: newId(change.random), side: null, withdrawn: false };
  if (!prompted && !called.real)
    return { ...contestant, side: sideOf(change, setup, throwDice(change, setup), { real: false, secret: hidden }) };
  // The GM's real dice belong to no tray, so one follows another without a change of sheet.
  change.table.actions.push({
    ...newDiceAction(contestant.id, prompted ? characterId : null),
    stage: 'set',
    secret: hidden,
    kind: called.kind,
    choice,
    ruledId: attributeFor(sheet, choice)?.id ?? null,
    answers: {
      entryId: entry.id,
      characterId: null,
      name: entry.name,
      skill: called.skill,
      contest: { placesId: entry.orders && fighterId },
    },
    entering: prompted ? null : { setup, faces: [] },
  });
  return contestant;
}

function hold(change: DiceChange, called: Called, entrants: Entrant[], orders: ContestEntry['orders']): void {
  const action = { ...newDiceAction(called.actionId, null), words: called.words };
  const seen = entrants.filter(({ hidden }) => !hidden).map(({ characterId }) => memberOf(change, characterId));
  const entry: ContestEntry = {
    ...commonResult(newEntry(change, null), action),
    kind: 'contest',
    name: orders ? 'Order' : 'Contest',
    unnamed: [...new Set(unknownIds(seen))],
    narration: '',
    skill: called.skill,
    testKind: called.kind,
    contestants: [],
    orders,
  };
  entry.contestants = entrants.map((entrant) => enter(change, entry, entrant, called));
  change.written.entries.push(entry);
  closeAction(change.table, action, entry.id);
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
    sheets: [...others.map(({ id }) => id), ...fighterIds.map((id) => byId(fight?.fighters ?? [], id)?.characterId)],
  }),
  apply(change, { fighterIds, others, ...called }) {
    if (isMet(change.table, called.actionId)) return;
    const entrants = [...new Set(fighterIds)].map((id) => fromFight(fighterOf(change, id)));
    for (const { id, count } of others) {
      const member = memberOf(change, id);
      if (fighterFor(change.table.fight, id))
        refuse('rule', `${nameOf(member)} is in the fight, and takes part as a fighter.`);
      const copies = member.npc ? count : 1;
      for (let number = 1; number <= copies; number++)
        entrants.push({
          characterId: id,
          name: fighterName(member, copies > 1 ? number : 0),
          fighterId: null,
          hidden: false,
        });
    }
    if (entrants.length < 2 || entrants.length > LIMITS.fighters)
      refuse('invalid', `A contest takes from 2 to ${LIMITS.fighters} characters.`);
    // Players would be shown a winner who had not won.
    if (entrants.some(({ hidden }) => hidden)) refuse('rule', 'A hidden fighter cannot be in a contest.');
    hold(change, called, entrants, null);
  },
});

export const rollForOrder = diceCommand({
  schema: v.object({ type: v.literal('rollForOrder'), ...CALLED, skill: Name, attribute: Name }),
  permits: gmOnly,
  reads: (_, { fight }) => ({ sheets: fight?.fighters.map(({ characterId }) => characterId) }),
  apply(change, called) {
    if (isMet(change.table, called.actionId)) return;
    const { id, fighters } = fightOf(change);
    if (fighters.length === 0) refuse('rule', 'Nobody is in the fight.');
    if (change.table.actions.some(({ answers }) => answers?.contest?.placesId))
      refuse('rule', 'The last roll for order is still waiting for someone.');
    hold(change, { ...called, kind: 'excellency', words: '' }, fighters.map(fromFight), { fightId: id, formerIds: [] });
  },
});
