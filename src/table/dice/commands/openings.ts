import * as v from 'valibot';
import { logEvent, memberOf } from '../../commands/change';
import { readsNothing } from '../../commands/definition';
import { gmOnly } from '../../commands/permissions';
import { nextEntryId } from '../../model/entry';
import { Id } from '../../model/primitives';
import type { DiceTable } from '../model/table';
import { type DiceChange, diceCommand } from './definition';

export function markOpening(table: DiceTable, characterId: string, open: boolean): void {
  table.openings = [...table.openings.filter((id) => id !== characterId), ...(open ? [characterId] : [])];
}

/** A character acts. An NPC's Openings are logged for the GM alone. */
export function endOpening(change: DiceChange, characterId: string, secret: boolean = false): void {
  const { table } = change;
  table.endedOpenings = table.endedOpenings.filter(({ id }) => id !== characterId);
  if (!table.openings.includes(characterId)) return;
  markOpening(table, characterId, false);
  logEvent(change, characterId, { type: 'openingEnded' }, memberOf(change, characterId).npc);
  table.endedOpenings.push({ id: characterId, entryId: nextEntryId(table.lastEntryId, secret) });
}

export function restoreOpening(change: DiceChange, entryId: number): void {
  const { table } = change;
  const ended = table.endedOpenings.find((each) => each.entryId === entryId);
  table.endedOpenings = table.endedOpenings.filter((each) => each !== ended);
  if (ended) markOpening(table, ended.id, true);
}

export const setOpening = diceCommand({
  schema: v.object({ type: v.literal('setOpening'), characterId: Id, open: v.boolean() }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { characterId, open }) {
    const { id, npc } = memberOf(change, characterId);
    if (open !== change.table.openings.includes(id)) logEvent(change, id, { type: 'opening', open }, npc);
    markOpening(change.table, id, open);
  },
});
