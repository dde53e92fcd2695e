import { shownName } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import type { SeenAction } from '../../table/view';
import { ofGame } from '../table/open-table';

export function claimsOf(action: SeenAction, given: Sheet): string[] {
  const sheet = ofGame(given, 'cards');
  const skill = byId(sheet.skills, 'skillId' in action ? action.skillId : null);
  const attribute = byId([...sheet.attributes, ...sheet.powers], action.ruledId ?? action.suggestedId);
  return [...(attribute ? [nameOf(attribute)] : []), ...(skill ? [`claims ${shownName(skill)}`] : [])];
}
