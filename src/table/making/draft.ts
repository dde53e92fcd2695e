import type { TableKind } from '../model/price-list';
import type { Sheet } from '../sheet';
import type { Deal } from './deal';

/** The steps of each way to make a hero. */
export const STEPS = {
  ready: ['choose', 'name'],
  build: ['scores', 'kit', 'name'],
  deal: ['cards', 'kit', 'name'],
  paste: ['text', 'name'],
} as const;
export type Way = keyof typeof STEPS;

/** A half-made hero. */
export interface HeroDraft {
  /** The kind of table that it was begun for. */
  kind: TableKind;
  way: Way;
  step: number;
  sheet: Sheet;
  deal: Deal;
  /** What was pasted. */
  text: string;
}

export function stepName({ way, step }: HeroDraft): (typeof STEPS)[Way][number] {
  return STEPS[way][step] ?? 'name';
}
