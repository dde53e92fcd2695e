import { sum } from '../../rules/chance';
import { SIDES } from '../../rules/dice/die';
import { handByEdge, uses } from '../cards/model/extras';
import { type CardSheet, fitSpellPoints } from '../cards/model/sheet';
import type { DiceSheet } from '../dice/model/sheet';
import { byId, withRow } from '../model/ids';
import { LIMITS } from '../model/limits';
import { nameOf } from '../model/names';
import { type Prices, type TableKind, USUAL_PRICES } from '../model/price-list';
import { type Sheet, starterSheet } from '../sheet';
import type { Table } from '../table';
import type { View } from '../view';

export function kindOf(table: Table | View): TableKind {
  return table.game === 'dice' ? 'dice' : table.deck;
}

export function pricesOf(table: Table | View): Prices {
  return byId(table.priceLists, kindOf(table)) ?? USUAL_PRICES[kindOf(table)];
}

export function budgetOf(table: Table | View): number {
  const { perAttribute, extra } = pricesOf(table);
  return perAttribute * starterSheet(table, 'hero', '').attributes.length + extra;
}

/** One number of a sheet that points can buy. */
export interface Trait {
  /** Unique within the sheet. */
  id: string;
  kind: 'attribute' | 'skill' | 'intensity' | 'edge' | 'handSize';
  rowId: string | null;
  name: string;
  value: number;
  /** Every value that it can take, lowest first. A skill of the card game has only 1. */
  scale: readonly number[];
  /** Its highest value that costs nothing. */
  free: number;
  /** The highest that a new hero should have. */
  highest: number;
  /** Of one step. */
  price: number;
  /** The sheet with another value for it. */
  at: (value: number) => Sheet;
}

const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const SCORES = range(0, LIMITS.cardAttribute);
const RANKS = range(1, LIMITS.pool);

function named(
  prices: Prices,
  kind: Trait['kind'],
  row: { id: string; name: string },
): Pick<Trait, 'id' | 'kind' | 'rowId' | 'name' | 'price'> {
  return { id: `${kind}:${row.id}`, kind, rowId: row.id, name: nameOf(row), price: prices[kind] };
}

function diceTraits(prices: Prices, sheet: DiceSheet): Trait[] {
  return [
    ...sheet.attributes.map((row): Trait => ({
      ...named(prices, 'attribute', row),
      value: row.die,
      scale: SIDES,
      free: prices.freeScore,
      highest: prices.highestScore,
      at: (value) => ({
        ...sheet,
        attributes: withRow(sheet.attributes, { ...row, die: SIDES.find((sides) => sides === value) ?? row.die }),
      }),
    })),
    ...sheet.skills.map((row): Trait => ({
      ...named(prices, 'skill', row),
      value: row.rank,
      scale: RANKS,
      free: 0,
      highest: prices.highestRank,
      at: (rank) => ({ ...sheet, skills: withRow(sheet.skills, { ...row, rank }) }),
    })),
  ];
}

function cardTraits(table: Extract<Table | View, { game: 'cards' }>, sheet: CardSheet): Trait[] {
  const prices = pricesOf(table);
  const scored = { scale: SCORES, highest: prices.highestScore };
  const whole = (kind: 'edge' | 'handSize', name: string, free: number, scale: number[]): Omit<Trait, 'at'> => ({
    ...{ id: kind, kind, rowId: null, name, free, scale },
    value: sheet[kind],
    highest: Infinity,
    price: prices[kind],
  });
  const handAt = (edge: number): number =>
    uses(table, 'handByEdge') && sheet.handSize === handByEdge(sheet.edge) ? handByEdge(edge) : sheet.handSize;
  const others: Trait[] = [
    {
      ...whole('edge', 'Edge', prices.freeEdge, range(0, LIMITS.edge)),
      at: (edge) => ({ ...sheet, edge, handSize: handAt(edge) }),
    },
    {
      ...whole('handSize', 'Hand size', prices.freeHandSize, range(1, LIMITS.handSize)),
      at: (handSize) => ({ ...sheet, handSize }),
    },
  ];
  return [
    // A sheet also keeps the scores of the table's former decks, which cost nothing.
    ...table.attributes.flatMap((attribute): Trait[] => {
      const row = byId(sheet.attributes, attribute.id);
      if (!row) return [];
      const at = (value: number): Sheet =>
        fitSpellPoints({ ...sheet, attributes: withRow(sheet.attributes, { ...row, value }) });
      return [{ ...named(prices, 'attribute', attribute), ...scored, value: row.value, free: prices.freeScore, at }];
    }),
    ...others.filter(({ price }) => price > 0),
    ...sheet.powers.map((row): Trait => ({
      ...named(prices, 'intensity', row),
      ...scored,
      value: row.intensity,
      free: 0,
      at: (intensity) => ({ ...sheet, powers: withRow(sheet.powers, { ...row, intensity }) }),
    })),
    ...sheet.skills.map((row): Trait => ({
      ...named(prices, 'skill', row),
      value: 1,
      scale: [1],
      free: 0,
      highest: 1,
      at: () => sheet,
    })),
  ];
}

export function traitsOf(table: Table | View, sheet: Sheet): Trait[] {
  if (sheet.game === 'dice') return diceTraits(pricesOf(table), sheet);
  return table.game === 'cards' ? cardTraits(table, sheet) : [];
}

/** What a trait costs at a value. */
export function costAt({ scale, free, price }: Trait, value: number): number {
  return price * scale.filter((step) => step > free && step <= value).length;
}

export function costOf(table: Table | View, sheet: Sheet): number {
  return sum(traitsOf(table, sheet).map((trait) => costAt(trait, trait.value)));
}

/** The next value up or down, if there is one. */
export function stepOf({ scale, value }: Trait, by: 1 | -1): number | undefined {
  return scale[scale.indexOf(value) + by];
}

export function valueText(game: Sheet['game'], { kind }: Pick<Trait, 'kind'>, value: number): string {
  return game === 'dice' && kind === 'attribute' ? `d${value}` : String(value);
}
