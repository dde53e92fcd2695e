import type { Random } from '../../rules/random';
import { type Adventure, tableFor } from '../adventure/adventure';
import { planImport } from '../adventure/plan';
import { apply } from '../apply';
import type { Rulebook } from '../commands/rulebook';
import { newId } from '../model/ids';
import { Refused } from '../model/refusal';
import { GM } from '../model/seat';
import type { Records } from '../records';
import { viewFor } from '../view';
import { seated } from './new-tables';

/** A new table that holds an adventure and nothing else, with no step to undo. */
export function adventureTable(rulebook: Rulebook, adventure: Adventure, random: Random): Records {
  const empty = seated({ ...tableFor(adventure.setting), id: newId(random), name: adventure.title }, [], [], random);
  const { intent } = planImport(adventure, viewFor(empty.table, GM), 'keep', random);
  const filled = apply(rulebook, empty, GM, { id: newId(random), at: 0, intent }, random);
  if ('refusal' in filled) throw new Refused(filled.refusal);
  return {
    ...filled,
    table: { ...filled.table, history: [] },
    attachments: filled.attachments?.filter(({ kind }) => kind !== 'step'),
  };
}
