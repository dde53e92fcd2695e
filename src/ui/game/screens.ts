import { type ComponentType, createContext, use } from 'react';
import type { Subject } from '../../store/play/rulings';
import type { Entry } from '../../table/entry';
import type { TestCall } from '../../table/model/test-call';
import type { Sheet } from '../../table/sheet';
import type { SeenAction } from '../../table/view';
import { provided } from '../controls/stores';

/** A scene draws its entry as of a beat. With `live` false it draws the end state, and nothing moves. */
export interface SceneProps {
  entry: Entry;
  /** The latest beat to have begun, from 0. */
  beat: number;
  /** How many beats have ended. The next ones begin before that. */
  landed: number;
  done: boolean;
  live: boolean;
  answerOnly: boolean;
}

export interface CallFieldsProps {
  test: TestCall;
  onChange: (changes: Partial<TestCall>) => void;
}

/** What each game adds to the screens that both share. */
export interface GameScreens {
  SheetBody: ComponentType<{ sheet: Sheet }>;
  Editor: ComponentType<{ sheet: Sheet }>;
  Tray: ComponentType<{ sheet: Sheet }>;
  Scene: ComponentType<SceneProps>;
  /** How many steps the scene takes to tell an entry. */
  beatsOf: (entry: Entry, answerOnly: boolean) => number;
  /** What the stage shows before the first result. */
  EmptyStage: ComponentType;
  Picker: ComponentType<{ subject: Subject; compact?: boolean }>;
  /** What a player claims for an open action, such as a skill, for the GM to read. */
  claimsOf: (action: SeenAction, sheet: Sheet) => string[];
  OpponentButton: ComponentType<{ subject: Subject }>;
  /** The fields of Call for a test that are the game's own. */
  CallFields: ComponentType<CallFieldsProps>;
  /** Takes in a card that was flipped from a real deck. */
  FlipKeypad?: ComponentType<{ taken: string[]; onTap: (card: string) => Promise<unknown> }>;
  /** What waits under More. */
  GmButtons: ComponentType<{ sheet: Sheet | null }>;

  /** What the GM holds that can be spent against an action or a result. */
  Spending?: ComponentType<{ subject: Subject }>;
  /** What the board shows beside the round. */
  RoundCard?: ComponentType;
  /** Buttons for the head of the log. */
  LogButtons?: ComponentType;
  Settings: ComponentType;
}

export const GameScreensContext = createContext<GameScreens | null>(null);

export function useGameScreens(): GameScreens {
  return provided(use(GameScreensContext));
}
