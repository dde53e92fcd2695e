import * as v from 'valibot';
import type { Change } from '../../commands/change';
import type { Define } from '../../commands/definition';
import { LIMITS } from '../../model/limits';
import { listOf } from '../../model/primitives';
import { situationOf } from '../../plans/aiming';
import { CardId } from '../model/action';
import type { CardEventEntry, PlayEntry } from '../model/entry';
import type { CardSheet } from '../model/sheet';
import type { CardTable } from '../model/table';
import type { CardSituation } from '../plans/play';

export interface CardShapes {
  table: CardTable;
  sheet: CardSheet;
  entry: PlayEntry | CardEventEntry;
}
export type CardChange = Change<CardShapes>;

export function cardSituation({ table, seat }: CardChange): CardSituation {
  return situationOf(table, seat);
}

export const cardCommand: Define<CardShapes> = (definition) => definition;

export const FromHand = v.pipe(listOf(CardId, LIMITS.handSize), v.minLength(1, 'must hold a card'));
