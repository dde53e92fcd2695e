import * as v from 'valibot';
import { refuse } from './refusal';

export const GAMES = ['dice', 'cards'] as const;

export type Game = (typeof GAMES)[number];

export function requireGame(sheet: unknown, game: Game): void {
  if (v.is(v.object({ game: v.picklist(GAMES) }), sheet) && sheet.game !== game)
    refuse('sheetOfOtherGame', { tableGame: game });
}
