import * as v from 'valibot';
import { refuse } from './refusal';

export const GAMES = ['dice', 'cards'] as const;

export type Game = (typeof GAMES)[number];

export function requireGame(sheet: unknown, game: Game): void {
  const [own, other] = game === 'dice' ? ['dice', 'card'] : ['card', 'dice'];
  if (v.is(v.object({ game: v.picklist(GAMES) }), sheet) && sheet.game !== game)
    refuse('invalid', `That character is for the ${other} game, and this table plays the ${own} game.`);
}
