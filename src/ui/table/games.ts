import type { ComponentType } from 'react';
import type { Game } from '../../table/fields';
import type { Sheet } from '../../table/sheet';
import { type Loader, loader } from '../controls/on-demand';

/** The parts of a game that a sheet needs before it can be tapped. The rest are in `game-tools.ts`. */
export interface GameParts {
  SheetBody: ComponentType<{ sheet: Sheet }>;
  Tray: ComponentType<{ sheet: Sheet }>;
}

export const GAME_LOADERS: Record<Game, Loader<GameParts>> = {
  dice: loader<GameParts>(() => import('../dice/parts')),
  cards: loader<GameParts>(() => import('../cards/parts')),
};
