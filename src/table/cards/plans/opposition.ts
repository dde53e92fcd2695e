import { byId } from '../../model/ids';
import { nameOf } from '../../model/names';
import type { CardOpponent, Opposition } from '../model/action';
import { type CardSheet, kindredIn, scoreOf } from '../model/sheet';
import type { CardSituation, PlayPlan } from './play';

/** Gives a sheet, if it has been read. */
export type SheetReader = (characterId: string) => CardSheet | undefined;

/**
 * What an opponent comes to against a play with this attribute, from the sheets as they are now. A group opposes with
 * its best. An attribute that was chosen under another deck stands for its like in this one.
 */
export function oppositionOf(
  { attributes }: Pick<CardSituation, 'attributes'>,
  opponent: CardOpponent,
  playedId: string | undefined,
  sheetOf: SheetReader,
): Opposition {
  if (opponent.kind === 'score') return { opponent, name: '', count: 1, value: opponent.value };
  const group = opponent.characterIds.flatMap((id) => sheetOf(id) ?? []);
  const alone = opponent.characterIds.length === 1 ? group[0] : undefined;
  const attribute = kindredIn(attributes, opponent.attributeId) ?? byId(attributes, playedId);
  const best = attribute && group.length > 0 ? Math.max(...group.map((sheet) => scoreOf(sheet, attribute.id))) : null;
  const value = byId(alone?.powers ?? [], opponent.attributeId)?.intensity ?? best;
  return { opponent, name: alone ? nameOf(alone) : '', count: opponent.characterIds.length, value };
}

export function plannedOpposition(table: CardSituation, plan: PlayPlan, sheetOf: SheetReader): Opposition | null {
  return plan.opponent && oppositionOf(table, plan.opponent, plan.attribute?.opposedId, sheetOf);
}
