// The game's `GameScreens`.
export { CARD_TOOLS as tools } from './downloads';
export { beatsOf, EmptyStage, Scene } from './Scene';
export { SheetBody } from './SheetBody';
export { Tray } from './Tray';
