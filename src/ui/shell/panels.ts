// What `Columns` lays out around the sheet and the tray.
export { CorrectLast } from '../gm/CorrectLast';
export { GmPanel, QuickJudge } from '../gm/GmPanel';
export { Queue } from '../gm/Queue';
export { Log } from '../log/Log';
export { TableWatch } from './TableWatch';

export { SheetFoot } from '../sheet/SheetFoot';
export { AttackRulings, FightPanel } from '../gm/FightPanel';
export { FightBoard } from './FightBoard';
export { BackupReminder } from '../files/BackupReminder';
export { OwnResult } from '../log/OwnResult';
export { Portrait } from '../table/Portrait';
