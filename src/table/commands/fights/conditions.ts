import * as v from 'valibot';
import { ConditionKind } from '../../model/condition';
import { byId, withRow } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { nameOf } from '../../model/names';
import { Id, listOf, rowsOf } from '../../model/primitives';
import { parseOrRefuse, refuse } from '../../model/refusal';
import { command } from '../definition';
import { gmOnly } from '../permissions';
import { fighterOf, fightOf, logFighter } from './fighters';

const giveCondition = command({
  schema: v.object({
    type: v.literal('giveCondition'),
    fighterIds: listOf(Id, LIMITS.fighters),
    condition: ConditionKind,
  }),
  permits: gmOnly,
  apply(change, { fighterIds, condition }) {
    for (const fighter of fighterIds.map((id) => fighterOf(change, id))) {
      // The same condition given again starts afresh, and does not stack.
      const others = fighter.conditions.filter(({ id }) => id !== condition.id);
      if (others.length >= LIMITS.conditions) refuse('tooManyConditions');
      fighter.conditions = [...others, { ...condition, fresh: fighter.id === fightOf(change).turnId }];
      logFighter(change, fighter, { type: 'condition', name: nameOf(condition), on: true });
    }
  },
});

const endCondition = command({
  schema: v.object({ type: v.literal('endCondition'), fighterIds: listOf(Id, LIMITS.fighters), conditionId: Id }),
  permits: gmOnly,
  apply(change, { fighterIds, conditionId }) {
    for (const fighter of fighterIds.map((id) => fighterOf(change, id))) {
      const ended = byId(fighter.conditions, conditionId);
      fighter.conditions = fighter.conditions.filter((each) => each !== ended);
      if (ended) logFighter(change, fighter, { type: 'condition', name: nameOf(ended), on: false });
    }
  },
});

const listCondition = command({
  schema: v.object({ type: v.literal('listCondition'), condition: ConditionKind }),
  permits: gmOnly,
  apply({ table }, { condition }) {
    table.conditions = parseOrRefuse(
      rowsOf(ConditionKind),
      withRow(table.conditions, condition),
      'The list of conditions',
    );
  },
});

const unlistCondition = command({
  schema: v.object({ type: v.literal('unlistCondition'), conditionId: Id }),
  permits: gmOnly,
  apply({ table }, { conditionId }) {
    table.conditions = table.conditions.filter(({ id }) => id !== conditionId);
  },
});

export const CONDITION_COMMANDS = [giveCondition, endCondition, listCondition, unlistCondition] as const;
