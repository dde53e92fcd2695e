// The game's `GameTools`, and the parts of its tray that a first tap does not need.
export { DeclareDialog } from '../sheet/DeclareDialog';
export { CardKeypad } from './CardKeypad';
export { DiscardDialog } from './DiscardDialog';
export { EditorBody } from './EditorBody';
export { CallPlay as CallDialog, GmButtons } from './GmButtons';
export { OpponentButton } from './OpponentButton';
export { CardChances, Picker } from './Picker';
export { RealFlips } from './RealFlips';
export { Settings } from './Settings';

export { claimsOf } from './claims';
export { NpcAttack, Prospects, Weapons } from './Attacking';
export { DoomBank as Spending, ExchangeCard as RoundCard } from './FaceUp';
export { OtherDifficulty } from './OtherDifficulty';
export { Spells } from './Spells';
export { Arms } from './Arms';
