import type { GameTools } from '../table/game-tools';
import { EditorBody } from './EditorBody';
import { GmButtons } from './GmButtons';
import { OpponentButton } from './OpponentButton';
import { Picker } from './Picker';
import { EmptyStage, Scene } from './Scene';
import { Settings } from './Settings';
import { beatsOf } from './story';

export const DICE_TOOLS: GameTools = {
  EditorBody,
  Scene,
  beatsOf,
  EmptyStage,
  Picker,
  OpponentButton,
  GmButtons,
  Settings,
};
