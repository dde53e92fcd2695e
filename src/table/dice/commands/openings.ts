import * as v from 'valibot';
import { logEvent, memberOf } from '../../commands/change';
import { readsNothing } from '../../commands/definition';
import { logFighter } from '../../commands/fighters';
import { gmOnly } from '../../commands/permissions';
import { nextEntryId } from '../../model/entry';
import type { TableEvent } from '../../model/event';
import { type Fighter, fighterFor } from '../../model/fight';
import { byId } from '../../model/ids';
import { Id } from '../../model/primitives';
import type { Member } from '../../model/roster';
import type { DiceTable } from '../model/table';
import { type DiceChange, diceCommand } from './definition';

export function markOpening(table: DiceTable, characterId: string, open: boolean): void {
  table.openings = [...table.openings.filter((id) => id !== characterId), ...(open ? [characterId] : [])];
}

/** Off the board, an NPC's Openings are logged for the GM alone. */
function logOpening(change: DiceChange, who: Fighter | Member, event: TableEvent): void {
  if ('characterId' in who) logFighter(change, who, event);
  else logEvent(change, who.id, event, who.npc);
}

/** A character acts. */
export function endOpening(change: DiceChange, characterId: string, secret: boolean = false, fighterId?: string): void {
  const { table } = change;
  const fighter = byId(table.fight?.fighters ?? [], fighterId) ?? fighterFor(table.fight, characterId);
  const id = fighter?.id ?? characterId;
  table.endedOpenings = table.endedOpenings.filter((each) => each.id !== id);
  if (!table.openings.includes(id)) return;
  markOpening(table, id, false);
  logOpening(change, fighter ?? memberOf(change, id), { type: 'openingEnded' });
  table.endedOpenings.push({ id, entryId: nextEntryId(table.lastEntryId, secret) });
}

/** An NPC's Opening goes with it onto the board, and is gone when it leaves. */
export function settleOpenings(table: DiceTable): void {
  const isHere = (id: string): boolean => Boolean(byId(table.fight?.fighters ?? [], id) ?? byId(table.roster, id));
  table.openings = [...new Set(table.openings.map((id) => fighterFor(table.fight, id)?.id ?? id))].filter(isHere);
  table.endedOpenings = table.endedOpenings.filter(({ id }) => isHere(id));
}

export function restoreOpening(change: DiceChange, entryId: number): void {
  const { table } = change;
  const ended = table.endedOpenings.find((each) => each.entryId === entryId);
  table.endedOpenings = table.endedOpenings.filter((each) => each !== ended);
  if (ended) markOpening(table, ended.id, true);
}

export const setOpening = diceCommand({
  // The id may be that of a fighter.
  schema: v.object({ type: v.literal('setOpening'), characterId: Id, open: v.boolean() }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { characterId, open }) {
    const { fight, openings } = change.table;
    const who =
      byId(fight?.fighters ?? [], characterId) ?? fighterFor(fight, characterId) ?? memberOf(change, characterId);
    if (open !== openings.includes(who.id)) logOpening(change, who, { type: 'opening', open });
    markOpening(change.table, who.id, open);
  },
});
