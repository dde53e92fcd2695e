import { onDemand } from '../controls/on-demand';
import type { GameScreens } from '../game/screens';
import { CallFields } from './CallFields';
import { CardKeypad } from './CardKeypad';
import { DoomBank, ExchangeCard } from './FaceUp';
import { GmButtons } from './GmButtons';
import { OpponentButton } from './OpponentButton';
import { Picker } from './Picker';
import { beatsOf, EmptyStage, Scene } from './Scene';
import { SheetBody } from './SheetBody';
import { Tray } from './Tray';
import { claimsOf } from './claims';

export const CARD_SCREENS: GameScreens = {
  SheetBody,
  Tray,
  Scene,
  beatsOf,
  EmptyStage,
  Picker,
  claimsOf,
  OpponentButton,
  CallFields,
  FlipKeypad: CardKeypad,
  GmButtons,
  Spending: DoomBank,
  RoundCard: ExchangeCard,
  Editor: onDemand(async () => (await import('./Editor')).CardEditor, { prefetch: true }),
  Settings: onDemand(async () => (await import('./Settings')).Settings, { prefetch: true }),
};
