import type { ComponentType } from 'react';
import type { Entry } from '../../table/entry';
import type { Game } from '../../table/fields';
import type { Sheet } from '../../table/sheet';
import { CARD_TOOLS } from '../cards/tools';
import { DICE_TOOLS } from '../dice/tools';
import type { Aim } from '../gm/aim';
import type { SceneProps } from '../stage/beats';
import { useView } from './open-table';

/** What each game adds to the screens that both share. */
export interface GameTools {
  EditorBody: ComponentType<{ sheet: Sheet }>;
  Scene: ComponentType<SceneProps>;
  /** How many steps the scene takes to tell an entry. */
  beatsOf: (entry: Entry, answerOnly: boolean) => number;
  /** What the stage shows before the first result. */
  EmptyStage: ComponentType;
  Picker: ComponentType<{ aim: Aim; compact?: boolean }>;
  OpponentButton: ComponentType<{ aim: Aim }>;
  GmButtons: ComponentType<{ sheet: Sheet | null }>;
  Settings: ComponentType;
}

const TOOLS: Record<Game, GameTools> = { dice: DICE_TOOLS, cards: CARD_TOOLS };

export function useGameTools(): GameTools {
  return TOOLS[useView().game];
}
