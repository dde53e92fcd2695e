import * as v from 'valibot';
import { openAction } from '../../commands/actions/open-actions';
import { saveSheet, sheetOf } from '../../commands/characters/members';
import { gmOnly } from '../../commands/permissions';
import { ActionRef } from '../../model/action';
import { byId, withRow } from '../../model/ids';
import { clamp } from '../../model/limits';
import { nameOf } from '../../model/names';
import { refuse } from '../../model/refusal';
import type { Counter } from '../../model/sheet';
import { uses } from '../model/extras';
import type { CardSheet } from '../model/sheet';
import { costOf, Spell } from '../model/spell';
import { sameSpell } from '../plans/play';
import { type CardChange, cardCommand } from './definition';

function pointsFor(sheet: CardSheet, { art }: Spell): Counter {
  return byId(sheet.counters, art) ?? refuse('noSpellPoints', { name: nameOf(sheet), art });
}

export function requireCastable({ table }: CardChange, sheet: CardSheet, spell: Spell, inAttack: boolean): void {
  const [cost, { value }] = [costOf(spell), pointsFor(sheet, spell)];
  if (!uses(table, 'spells')) refuse('spellsUnused');
  if (inAttack) refuse('spellInAttack');
  if (cost > value) refuse('spellTooCostly', { name: nameOf(sheet), cost, points: value });
}

/** Names the spell that the GM's ruling is for, or none with null. A difficulty that was set for another is cleared. */
export const readySpell = cardCommand({
  schema: v.object({ type: v.literal('readySpell'), action: ActionRef, spell: v.nullable(Spell) }),
  permits: gmOnly,
  apply(change, { action: ref, spell }) {
    const action = openAction(change, ref);
    if (action && !sameSpell(action.spell, spell)) Object.assign(action, { spell, difficulty: null });
  },
});

/** Takes a spell's cost, whatever came of it, or with -1 gives it back. */
export function paySpell(change: CardChange, characterId: string, spell: Spell, sign: 1 | -1): void {
  const sheet = sheetOf(change, characterId);
  const points = byId(sheet.counters, spell.art);
  if (!points) return;
  const value = clamp(points.value - sign * costOf(spell), 0, points.max);
  saveSheet(change, { ...sheet, counters: withRow(sheet.counters, { ...points, value }) });
}
