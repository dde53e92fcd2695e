// The game's `GameTools`, and the parts of its tray that a first tap does not need.
export { DeclareDialog } from '../sheet/DeclareDialog';
export { Adjustments } from './Adjustments';
export { EditorBody } from './EditorBody';
export { LogButtons } from './FaceCounts';
export { GmButtons } from './GmButtons';
export { CallTest as CallDialog } from './CallTest';
export { OpponentButton, OtherDifficulty } from './OpponentButton';
export { DiceChances, Picker } from './Picker';
export { RealDice } from './RealDice';
export { Settings } from './Settings';

export { claimsOf } from './claims';
export { AttackChoices } from './AttackChoices';
export { AttackLines } from './AttackLines';
