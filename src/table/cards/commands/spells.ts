import { sheetOf } from '../../commands/change';
import { saveSheet } from '../../commands/save-sheet';
import { byId, withRow } from '../../model/ids';
import { nameOf } from '../../model/names';
import { refuse } from '../../model/refusal';
import type { Counter } from '../../model/sheet';
import type { OpenCardAction } from '../model/action';
import { uses } from '../model/extras';
import type { CardSheet } from '../model/sheet';
import { ART_ATTRIBUTES, costOf, type Spell } from '../model/spell';
import type { CardChange } from './definition';

function pointsFor(sheet: CardSheet, { art }: Spell): Counter {
  return byId(sheet.counters, art) ?? refuse('rule', `${nameOf(sheet)} has no ${art} points.`);
}

/** Makes an action a spell, and gives the attribute that it is cast with. Its difficulty is no secret. */
export function beginSpell({ table }: CardChange, action: OpenCardAction, sheet: CardSheet, spell: Spell): string {
  const [cost, { value }] = [costOf(spell), pointsFor(sheet, spell)];
  if (!uses(table, 'spells')) refuse('rule', 'This table does not use spells.');
  if (action.attack) refuse('rule', 'A spell is cast as an action of its own. The GM can oppose it.');
  if (cost > value) refuse('rule', `That spell costs ${cost} points, and ${nameOf(sheet)} has ${value}.`);
  if (action.difficulty === null) Object.assign(action, { difficulty: cost, revealed: true });
  return ART_ATTRIBUTES[spell.art];
}

/** Takes a spell's cost, whatever came of it, or with -1 gives it back. */
export function paySpell(change: CardChange, characterId: string, spell: Spell, sign: 1 | -1): void {
  const sheet = sheetOf(change, characterId);
  const points = byId(sheet.counters, spell.art);
  if (!points) return;
  const value = Math.min(points.max, Math.max(0, points.value - sign * costOf(spell)));
  saveSheet(change, { ...sheet, counters: withRow(sheet.counters, { ...points, value }) });
}
