import { onDemand } from '../controls/on-demand';
import type { GameScreens } from '../game/screens';
import { CallTest } from './CallTest';
import { claimsOf } from './claims';
import { LogButtons } from './FaceCounts';
import { GmButtons } from './GmButtons';
import { OpponentButton, OtherDifficulty } from './OpponentButton';
import { Picker } from './Picker';
import { EmptyStage, Scene } from './Scene';
import { SheetBody } from './SheetBody';
import { beatsOf } from './story';
import { Tray } from './Tray';

export const DICE_SCREENS: GameScreens = {
  SheetBody,
  Tray,
  Scene,
  beatsOf,
  EmptyStage,
  Picker,
  claimsOf,
  OpponentButton,
  CallDialog: CallTest,
  GmButtons,
  OtherDifficulty,
  LogButtons,
  Editor: onDemand(async () => (await import('./Editor')).DiceEditor, { prefetch: true }),
  Settings: onDemand(async () => (await import('./Settings')).Settings, { prefetch: true }),
};
