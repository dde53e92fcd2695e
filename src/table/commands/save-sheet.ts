import { type Change, memberOf } from './change';

export function saveSheet(change: Change, given: unknown, wounds?: number): void {
  const sheet = change.rules.acceptSheet(change, given, wounds);
  change.written.sheets.push(sheet);
  memberOf(change, sheet.id).name = sheet.name;
}
