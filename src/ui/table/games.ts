import type { ComponentType } from 'react';
import type { Game } from '../../table/fields';
import type { Sheet } from '../../table/sheet';
import { SheetBody as CardSheetBody } from '../cards/SheetBody';
import { Tray as CardTray } from '../cards/Tray';
import { SheetBody as DiceSheetBody } from '../dice/SheetBody';
import { Tray as DiceTray } from '../dice/Tray';

/** The parts of each game that a sheet needs before it can be tapped. The rest load later, from `game-tools.ts`. */
export const GAME_PARTS: Record<Game, Record<'SheetBody' | 'Tray', ComponentType<{ sheet: Sheet }>>> = {
  dice: { SheetBody: DiceSheetBody, Tray: DiceTray },
  cards: { SheetBody: CardSheetBody, Tray: CardTray },
};
