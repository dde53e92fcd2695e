import { onDemand } from '../controls/on-demand';
import type { GameScreens } from '../game/screens';
import { CallFields } from './CallFields';
import { LogButtons } from './LogButtons';
import { GmButtons } from './GmButtons';
import { OpponentButton } from './OpponentButton';
import { Picker } from './Picker';
import { EmptyStage, Scene } from './Scene';
import { SheetBody } from './SheetBody';
import { Tray } from './Tray';
import { claimsOf } from './claims';
import { beatsOf } from './story';

export const DICE_SCREENS: GameScreens = {
  SheetBody,
  Tray,
  Scene,
  beatsOf,
  EmptyStage,
  Picker,
  claimsOf,
  OpponentButton,
  CallFields,
  GmButtons,
  LogButtons,
  Editor: onDemand(async () => (await import('./Editor')).DiceEditor, { prefetch: true }),
  Settings: onDemand(async () => (await import('./Settings')).Settings, { prefetch: true }),
};
