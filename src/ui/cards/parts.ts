export { SheetBody } from './SheetBody';
export { Tray } from './Tray';
