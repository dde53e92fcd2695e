import * as v from 'valibot';
import { handByEdge, uses, USUAL_EDGE } from './cards/model/extras';
import { CardSheet, fitSheet, starterCardSheet, suggestMapping } from './cards/model/sheet';
import { ownCardSheet } from './cards/views/sheet';
import { DiceSheet, starterDiceSheet } from './dice/model/sheet';
import { ownDiceSheet } from './dice/views/sheet';
import { fullHealth } from './model/health';
import { controls, type Seat } from './model/seat';
import { sizedSheet } from './model/sheet';
import { type Tier, TIER_NUMBERS } from './model/tier';
import type { Table } from './table';
import type { View } from './view';

export const SheetSchema = sizedSheet(v.variant('game', [DiceSheet, CardSheet]));
export type Sheet = v.InferOutput<typeof SheetSchema>;

/** The seat's form of a sheet, or null if it is not the seat's to read. */
export function sheetFor(sheet: Sheet, seat: Seat): Sheet | null {
  if (seat.role === 'gm') return sheet;
  if (!controls(seat, sheet.id)) return null;
  return sheet.game === 'dice' ? ownDiceSheet(sheet) : ownCardSheet(sheet);
}

/** A new character, as the table's template has them. */
export function starterSheet(table: Table | View, id: string, name: string): Sheet {
  if (table.game === 'dice') return { ...starterDiceSheet(id, name), ...table.template };
  const { attributes, template } = table;
  const started = { ...starterCardSheet(id, name, attributes), ...template };
  // The template may be from before a change of deck.
  const fitted = fitSheet(started, attributes, suggestMapping(started.attributes, attributes));
  const sheet = { ...fitted, attributes: fitted.attributes.slice(0, attributes.length) };
  return uses(table, 'handByEdge') ? { ...sheet, edge: USUAL_EDGE, handSize: handByEdge(USUAL_EDGE) } : sheet;
}

/** A new NPC: the template's rows with its tier's numbers, and none of what only a hero has. */
export function npcSheet(table: Table | View, id: string, name: string, tier: Tier = 'minion'): Sheet {
  const hero = starterSheet(table, id, name);
  const { die, rank, health, score } = TIER_NUMBERS[tier];
  const edge = table.game === 'cards' && table.deck === 'superhero' ? TIER_NUMBERS[tier].edge : 0;
  const counters = hero.counters.filter((counter) => counter.id !== 'experience' && counter.name !== 'Experience');
  if (hero.game === 'dice')
    return {
      ...hero,
      attributes: hero.attributes.map((attribute) => ({ ...attribute, die })),
      skills: hero.skills.map((skill) => ({ ...skill, rank })),
      counters: counters.map((counter) =>
        counter.id === hero.healthId ? { ...counter, ...fullHealth(health) } : counter,
      ),
      gear: [],
    };
  return {
    ...hero,
    attributes: hero.attributes.map((attribute) => ({ ...attribute, value: score, code: '' })),
    edge,
    handSize: table.game === 'cards' && uses(table, 'handByEdge') ? handByEdge(edge) : hero.handSize,
    skills: [],
    // With no counter for it, health comes from the table's combat style.
    counters: counters.filter((counter) => counter.id !== hero.healthId),
    healthId: null,
    gear: [],
  };
}
