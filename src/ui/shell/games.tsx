import type { ReactNode } from 'react';
import type { Game } from '../../table/model/game';
import type { View } from '../../table/view';
import { CARD_TOOLS } from '../cards/downloads';
import { SheetBody as CardSheetBody } from '../cards/SheetBody';
import { Tray as CardTray } from '../cards/Tray';
import { useDeferred } from '../controls/deferred';
import { SheetBody as DiceSheetBody } from '../dice/SheetBody';
import { DICE_TOOLS, Tray as DiceTray } from '../dice/Tray';
import { type GameScreens, GameToolsContext } from '../game/screens';
import { ViewContext } from '../table/open-table';

export const GAME_SCREENS: Record<Game, GameScreens> = {
  dice: { SheetBody: DiceSheetBody, Tray: DiceTray, tools: DICE_TOOLS },
  cards: { SheetBody: CardSheetBody, Tray: CardTray, tools: CARD_TOOLS },
};

/** Gives what is inside it one seat's view, and the tools of that view's game once they have arrived. */
export function GameProvider({ view, children }: { view: View; children: ReactNode }): ReactNode {
  const tools = useDeferred(GAME_SCREENS[view.game].tools) ?? null;
  return (
    <ViewContext value={view}>
      <GameToolsContext value={tools}>{children}</GameToolsContext>
    </ViewContext>
  );
}
