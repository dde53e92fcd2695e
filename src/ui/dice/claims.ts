import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import type { SeenAction } from '../../table/view';
import { ofGame } from '../table/open-table';

export function claimsOf(action: SeenAction, given: Sheet): string[] {
  const sheet = ofGame(given, 'dice');
  const choice = 'choice' in action ? action.choice : null;
  const skill = byId(sheet.skills, choice?.skillId);
  const attribute = byId(sheet.attributes, action.ruledId ?? action.suggestedId);
  const chosen = sheet.modifiers.filter(({ id }) => choice?.toggles.includes(id));
  return [skill, attribute, ...chosen].flatMap((row) => (row ? nameOf(row) : []));
}
