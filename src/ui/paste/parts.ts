// One download holds the parser and all that uses it.
export { NpcLineField } from './NpcLineField';
export { PasteDialog } from './PasteDialog';
export { SheetText } from './SheetText';
