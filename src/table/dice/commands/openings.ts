import * as v from 'valibot';
import type { EntryOf } from '../../commands/change';
import { memberOf } from '../../commands/characters/members';
import { entryToWrite, logEvent } from '../../commands/entries';
import { logFighter } from '../../commands/fights/fighters';
import type { PastResult } from '../../commands/game-rules';
import { revertUnder } from '../../commands/history/previous-turn';
import { gmOnly } from '../../commands/permissions';
import type { CommonEntry } from '../../model/entry';
import type { TableEvent } from '../../model/event';
import { type Fighter, fighterById, fighterFor } from '../../model/fight';
import { byId } from '../../model/ids';
import { Id } from '../../model/primitives';
import type { Member } from '../../model/roster';
import type { DiceAction } from '../model/action';
import type { DiceTable } from '../model/table';
import { type DiceChange, diceCommand, type DiceShapes } from './definition';

export function markOpening(table: DiceTable, characterId: string, open: boolean): void {
  table.openings = [...table.openings.filter((id) => id !== characterId), ...(open ? [characterId] : [])];
}

/** Off the board, an NPC's Openings are logged for the GM alone. */
function logOpening(change: DiceChange, who: Fighter | Member, event: TableEvent): void {
  if ('characterId' in who) logFighter(change, who, event);
  else logEvent(change, who.id, event, who.npc);
}

/** An Opening belongs to a fighter if the character is fighting, and otherwise to the character. */
function holderOf(change: DiceChange, fighterId: string | null, characterId: string): Fighter | Member {
  const { fight } = change.table;
  return fighterById(fight, fighterId) ?? fighterFor(fight, characterId) ?? memberOf(change, characterId);
}

/** Acting ends an Opening. A secret roll leaves a hero's Opening alone, since the player would see it go. */
export function endOpening(change: DiceChange, { characterId, fighterId, secret }: DiceAction): void {
  const who = holderOf(change, fighterId, characterId ?? '');
  if (!change.table.openings.includes(who.id) || (secret && !who.npc)) return;
  markOpening(change.table, who.id, false);
  logOpening(change, who, { type: 'openingEnded' });
}

/** An NPC's Opening goes with it onto the board, and is gone when it leaves. */
export function settleOpenings(table: DiceTable): void {
  const isHere = (id: string): boolean => Boolean(fighterById(table.fight, id) ?? byId(table.roster, id));
  table.openings = [...new Set(table.openings.map((id) => fighterFor(table.fight, id)?.id ?? id))].filter(isHere);
}

/** Gives back the Opening that a struck result ended, unless its character has acted since. */
export function restoreOpening(change: DiceChange, entry: CommonEntry, past: PastResult<DiceShapes>): void {
  const isTheirs = ({ characterId, name }: CommonEntry): boolean =>
    characterId === entry.characterId && name === entry.name;
  const isDeed = (each: EntryOf<DiceShapes>): boolean =>
    each.kind === 'granted' || (each.kind === 'roll' && (each.attack !== undefined || !each.side.defense));
  const ending = past.added.find(
    (each) => each.kind === 'event' && each.event.type === 'openingEnded' && isTheirs(each),
  );
  if (!ending || past.later.some((each) => each.id > entry.id && isTheirs(each) && isDeed(each))) return;
  revertUnder(change, past.differences, ['table/openings']);
  entryToWrite(change, ending.id).struck = true;
}

export const setOpening = diceCommand({
  // The id may be that of a fighter.
  schema: v.object({ type: v.literal('setOpening'), characterId: Id, open: v.boolean() }),
  permits: gmOnly,
  apply(change, { characterId, open }) {
    const who = holderOf(change, characterId, characterId);
    if (open !== change.table.openings.includes(who.id)) logOpening(change, who, { type: 'opening', open });
    markOpening(change.table, who.id, open);
  },
});
