import * as v from 'valibot';
import { logEvent, memberOf } from '../../commands/change';
import { readsNothing } from '../../commands/definition';
import { gmOnly } from '../../commands/permissions';
import { Id } from '../../model/primitives';
import type { Side } from '../model/entry';
import type { DiceTable } from '../model/table';
import { type DiceChange, diceCommand } from './definition';

export function markOpening(table: DiceTable, characterId: string, open: boolean): void {
  table.openings = [...table.openings.filter((id) => id !== characterId), ...(open ? [characterId] : [])];
}

/** A secret roll leaves a player character's Opening alone, since the player would see it go. */
export function clearOpening(
  { table }: DiceChange,
  { characterId, defense, npc }: Side,
  secret: boolean,
): { clearedOpening?: string } {
  if (characterId === null || defense || (secret && !npc) || !table.openings.includes(characterId)) return {};
  markOpening(table, characterId, false);
  return { clearedOpening: characterId };
}

export const setOpening = diceCommand({
  schema: v.object({ type: v.literal('setOpening'), characterId: Id, open: v.boolean() }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { characterId, open }) {
    const { id, npc } = memberOf(change, characterId);
    if (!npc && open !== change.table.openings.includes(id)) logEvent(change, id, { type: 'opening', open });
    markOpening(change.table, id, open);
  },
});
