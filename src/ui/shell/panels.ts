import { CorrectLast } from '../gm/CorrectLast';
import { GmPanel, QuickJudge } from '../gm/GmPanel';
import { Queue } from '../gm/Queue';
import { Log } from '../log/Log';
import { SheetFoot } from '../sheet/SheetFoot';
import { Stage } from '../stage/Stage';
import { TableWatch } from './TableWatch';

// What `Columns` lays out around the sheet and the tray.
export { CorrectLast } from '../gm/CorrectLast';
export { GmPanel, QuickJudge } from '../gm/GmPanel';
export { Queue } from '../gm/Queue';
export { Log } from '../log/Log';
export { Stage } from '../stage/Stage';
export { TableWatch } from './TableWatch';

export { SheetFoot } from '../sheet/SheetFoot';
