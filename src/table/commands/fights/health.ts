import { nextEntryId } from '../../model/entry';
import { type Fighter, fighterById } from '../../model/fight';
import { healthIn, type HealthLedger, healthOf, newLedger, standingOf } from '../../model/health';
import { byId, withRow } from '../../model/ids';
import { clamp } from '../../model/limits';
import { heroIds, isHero } from '../../model/roster';
import type { CommonTable } from '../../model/table';
import type { Change, GameShapes, Reads } from '../change';
import { logFighter } from './fighters';

// A fighter's health is never stored: it is worked out from their ledger. A hero's sheet or hand holds the figure for
// use outside fights, and only this file keeps the two in step.

/** Older changes are folded into the starting health. */
const CHANGES_KEPT = 100;

function addToLedger(ledger: HealthLedger, id: string, by: number): void {
  ledger.changes = withRow(ledger.changes, { id, damage: (byId(ledger.changes, id)?.damage ?? 0) + by });
  const oldest = ledger.changes.splice(0, ledger.changes.length - CHANGES_KEPT);
  if (oldest.length > 0) ledger.start = healthIn({ ...ledger, changes: oldest }).value;
}

/** Notes in a hero's ledger whatever else has changed their sheet or hand, such as an edit or a rest. */
function syncLedger(change: Change, ledger: HealthLedger): void {
  const held = isHero(change.table.roster, ledger.id) && change.rules.fights.heroHealth(change, ledger.id);
  if (!held) return;
  ledger.max = held.max;
  const lost = healthIn(ledger).value - held.value;
  if (lost !== 0) addToLedger(ledger, `revision ${change.table.revision}`, lost);
}

/** Runs after every command. A copy's ledger goes when it leaves the fight. */
export function settleHealth(change: Change): void {
  const { table } = change;
  table.health = table.health.filter(({ id }) => fighterById(table.fight, id) ?? isHero(table.roster, id));
  for (const ledger of table.health) syncLedger(change, ledger);
}

/** Changes the damage that one entry did to a fighter or a hero. Below 0 it is healing. */
export function changeHealth(change: Change, id: string, entryId: number, was: number, now: number): void {
  const { table, rules } = change;
  const held = isHero(table.roster, id) && rules.fights.heroHealth(change, id);
  if (held && !byId(table.health, id)) table.health.push(newLedger(id, held));
  const ledger = byId(table.health, id);
  if (!ledger) return;
  syncLedger(change, ledger);
  addToLedger(ledger, String(entryId), now - was);
  const health = healthIn(ledger);
  if (held && held.value !== health.value) rules.fights.setHeroHealth(change, id, health);
}

/** Takes out of every ledger what one entry did. */
export function withdrawHealth(change: Change, entryId: number): void {
  for (const { id, changes } of change.table.health) {
    const damage = byId(changes, String(entryId))?.damage;
    if (damage) changeHealth(change, id, entryId, damage, 0);
  }
}

/** The entries whose damage to a fighter or a hero still stands, in order. */
export function damagingEntries({ health }: CommonTable, id: string): number[] {
  const changes = byId(health, id)?.changes ?? [];
  return changes.flatMap((each) => (each.damage > 0 && Number(each.id)) || []);
}

/** For a command that changes an earlier attack: the heroes' sheets, and the discards that may have paid for it. */
export function readsToHarm(entryId: number, table: GameShapes['table']): Reads {
  const sheets = heroIds(table.roster);
  const paid = table.game === 'cards' ? sheets.flatMap((id) => damagingEntries(table, id)) : [];
  return { sheets, entries: [entryId, ...paid.filter((id) => id > entryId)] };
}

/** Damage by hand or by a condition, or with less than 0 healing. False if that changes nothing. */
export function tendFighter(change: Change, fighter: Fighter, damage: number, cause?: string): boolean {
  const { table, rules } = change;
  const { id, npc } = fighter;
  if (!npc && rules.fights.wounds) return rules.fights.wounds.tend(change, id, damage, cause);
  const { value, max } = healthOf(table, id);
  const amount = Math.abs(value - clamp(value - damage, 0, max));
  if (amount === 0) return false;
  changeHealth(change, id, nextEntryId(table.lastEntryId, fighter.hidden), 0, damage);
  const left = standingOf(healthOf(table, id));
  logFighter(change, fighter, { type: 'health', npc, healed: damage < 0, amount, left, ...(cause && { cause }) });
  return true;
}
