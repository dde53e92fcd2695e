import * as v from 'valibot';
import { sum } from '../../../rules/chance';
import { Name, whole } from '../../model/primitives';
import type { Counter } from '../../model/sheet';

export const ARTS = ['sorcery', 'mysticism'] as const;
export type Art = (typeof ARTS)[number];

/** Each art's points are a counter with the art's id, whose maximum is the square of this attribute. */
export const ART_ATTRIBUTES = { sorcery: 'reason', mysticism: 'spirit' } as const;

export const SPELL_PARTS = ['invocation', 'range', 'duration', 'area', 'effect'] as const;

export const Spell = v.object({ name: Name, art: v.picklist(ARTS), ...v.entriesFromList(SPELL_PARTS, whole(1, 5)) });
export type Spell = v.InferOutput<typeof Spell>;

export const LEAST_SPELL = { invocation: 1, range: 1, duration: 1, area: 1, effect: 1 };

/** A spell's cost in points, which is also its difficulty. */
export function costOf(spell: Spell): number {
  return sum(SPELL_PARTS.map((part) => spell[part]));
}

export function spellPoints(art: Art, score: number): Counter {
  return {
    id: art,
    name: art === 'sorcery' ? 'Sorcery points' : 'Mysticism points',
    value: score ** 2,
    max: score ** 2,
  };
}
