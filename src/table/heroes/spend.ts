import { heroOf, saveSheet, sheetOf } from '../commands/characters/members';
import { Purchase, withPurchase } from '../commands/characters/purchase';
import { command, readsSheet } from '../commands/definition';
import { newMessage } from '../commands/entries';
import { characterOwner } from '../commands/permissions';
import { differencesBetween, same } from '../model/difference';
import { byId } from '../model/ids';
import { idByName } from '../model/names';
import { refuse } from '../model/refusal';
import type { Sheet } from '../sheet';
import type { Table } from '../table';
import type { View } from '../view';
import { type Improvement, improvementsFor, newSkill } from './improvements';

/** Counters are left out, since play may move them while a purchase waits. The table fits spell points itself. */
export function purchaseOf(sheet: Sheet, { id, price, sheet: improved }: Improvement): Purchase {
  const differences = differencesBetween({ ...improved, counters: sheet.counters }, sheet, []);
  return { type: 'spend', characterId: sheet.id, improvementId: id, price, differences };
}

/** A skill of any name, unless the sheet has it. */
export function typedSkill(table: Table | View, sheet: Sheet, typed: string): Improvement | undefined {
  const name = typed.trim();
  return name && idByName(sheet.skills, name) === null ? newSkill(table, sheet, name) : undefined;
}

function offerOf(table: Table, sheet: Sheet, id: string): Improvement | undefined {
  const [, skill] = /^newSkill:(.*)$/s.exec(id) ?? [];
  return skill === undefined ? byId(improvementsFor(table, sheet), id) : typedSkill(table, sheet, skill);
}

/** It leaves out where a new row goes, since others may have been added meanwhile. */
function effectOf({ price, differences }: Purchase): unknown {
  return [price, differences.map(({ path, before, after }) => ({ path, before, after }))];
}

export const spend = command({
  schema: Purchase,
  undo: 'anyone',
  permits: characterOwner,
  reads: readsSheet,
  apply(change, purchase) {
    const { id } = heroOf(change, purchase.characterId);
    const sheet = sheetOf(change, id) as Sheet;
    const offer = offerOf(change.table as Table, sheet, purchase.improvementId);
    if (!offer || !same(effectOf(purchaseOf(sheet, offer)), effectOf(purchase))) refuse('offerChanged');
    saveSheet(change, withPurchase(sheet, purchaseOf(sheet, offer)));
    const { name, from, to, price } = offer;
    // Other players cannot read this sheet, and so do not learn what joins it.
    change.written.entries.push({
      ...newMessage(change, id, id),
      kind: 'event',
      event: { type: 'bought', name, from, to, price },
    });
  },
});
