import { counted } from '../../table/log/phrases';
import type { CommonAction } from '../../table/model/action';
import { fighterFor } from '../../table/model/fight';
import { byId } from '../../table/model/ids';
import type { View } from '../../table/view';
import type { SeenFighter } from '../../table/views/fight';
import type { Draft, TrayOf } from './drafts';

/** A tray's part in the fight. */
export interface Aiming {
  /** Who would attack. There is nobody if the character is not fighting, or the tray's action is something else. */
  fighter: SeenFighter | undefined;
  targets: SeenFighter[];
  allies: SeenFighter[];
}

/** An answer, a defence or a test that the GM called for cannot become an attack. */
export function mayAim(action: CommonAction | undefined): boolean {
  return !action || isUnspoken(action) || action.aim !== null || (action.stage === 'declared' && !action.answers);
}

export function aimingOf({ fight }: View, { characterId, action }: TrayOf, draft: Draft): Aiming {
  if (!fight || !mayAim(action)) return { fighter: undefined, targets: [], allies: [] };
  const fighter = byId(fight.fighters, action?.aim?.fighterId) ?? fighterFor(fight, characterId);
  const others = (ids: readonly string[] = []): SeenFighter[] =>
    ids.flatMap((id) => (id === fighter?.id ? [] : (byId(fight.fighters, id) ?? [])));
  const targets = others(draft.targetIds ?? action?.aim?.targetIds);
  return { fighter, targets, allies: others(draft.allyIds).filter((ally) => !targets.includes(ally)) };
}

/** "Sabre → Goblin 2". */
export function attackTitle(weapon: string, { targets }: Aiming): string {
  return `${weapon} → ${targets.length > 2 ? counted(targets.length, 'target') : targets.map(({ name }) => name).join(', ')}`;
}
