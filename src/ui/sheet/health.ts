import { npcHealth } from '../../table/cards/model/combat-style';
import { USUAL_HEALTH } from '../../table/dice/model/sheet';
import { byId } from '../../table/model/ids';
import type { Sheet } from '../../table/sheet';
import type { View } from '../../table/view';

/** The health that a sheet fights with if it marks no counter. Null for a hero of the card game, whose health is their hand. */
export function unmarkedHealth(view: View, sheet: Sheet): number | null {
  if (view.game === 'dice' || sheet.game === 'dice') return USUAL_HEALTH;
  return byId(view.roster, sheet.id)?.npc ? npcHealth(view.combat, { ...sheet, healthId: null }).max : null;
}
