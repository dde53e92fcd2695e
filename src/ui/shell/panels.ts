// What the shell lays out around the sheet and the tray.
export { Ahead } from '../controls/Ahead';
export { BackupReminder } from '../files/BackupReminder';
export { CorrectLast } from '../gm/CorrectLast';
export { AttackRulings, FightPanel } from '../gm/FightPanel';
export { GmPanel, QuickJudge } from '../gm/GmPanel';
export { Queue } from '../gm/Queue';
export { Log } from '../log/Log';
export { OwnResult } from '../log/OwnResult';
export { RosterTools } from '../roster/RosterTools';
export { Editor } from '../sheet/Editor';
export { SheetFoot } from '../sheet/SheetFoot';
export { Portrait } from '../table/Portrait';
export { FightBoard } from './FightBoard';
export { HeaderTools } from './HeaderTools';
export { TableWatch } from './TableWatch';
