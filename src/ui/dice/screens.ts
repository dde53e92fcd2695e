// The game's `GameScreens`.
export { EmptyStage, Scene } from './Scene';
export { SheetBody } from './SheetBody';
export { beatsOf } from './story';
export { DICE_TOOLS as tools, Tray } from './Tray';
