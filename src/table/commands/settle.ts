import type { CommonAction } from '../model/action';
import { type Fight, fighterById } from '../model/fight';
import { healthOf, standingAt } from '../model/health';
import { isGone } from '../model/roster';
import { hasAttacked } from '../model/turn';
import { abandonAction, dropBlankActions } from './actions/open-actions';
import type { Change } from './change';
import { settleClocks } from './clocks';
import { fighterName } from './fights/fighters';
import { settleHealth } from './fights/health';
import { dismiss, settleTurn } from './fights/turns';

/** Whether an action can no longer have a result, because someone whom it needs has gone. */
function isStranded({ table }: Change, { purpose, characterId, fighterId }: CommonAction): boolean {
  const left = (id: string | null): boolean => !fighterById(table.fight, id);
  if (isGone(table.roster, characterId)) return true;
  switch (purpose.kind) {
    case 'attack':
      return [fighterId, ...purpose.targetIds].some(left);
    case 'contest':
      return purpose.forOrder && left(fighterId);
    case 'defence':
      // With cards nothing has been rolled yet, so it also needs the attacker, and a card to play.
      return (
        left(fighterId) ||
        (purpose.entryId === null && (left(purpose.attackerId) || healthOf(table, fighterId ?? '').value === 0))
      );
    default:
      return false;
  }
}

/** A fighter takes their character's name, and leaves when the character is deleted, absent or changes kind. */
function followRoster(change: Change, fight: Fight): void {
  const members = new Map(change.table.roster.map((member) => [member.id, member]));
  const gone = fight.fighters.filter((fighter) => {
    const member = members.get(fighter.characterId);
    if (!member || member.binned || !member.present || member.npc !== fighter.npc) return true;
    fighter.name = fighterName(member, fighter);
    fighter.hidden ||= member.npc && !member.known;
    return false;
  });
  dismiss(change, gone);
}

/** Runs after every command, and brings the parts of the table back into step with each other. */
export function settle(change: Change): void {
  const { table } = change;
  if (table.fight) followRoster(change, table.fight);
  settleHealth(change);
  if (table.fight) settleTurn(change);
  for (const action of table.actions) {
    if (isStranded(change, action)) abandonAction(change, action, 'gone');
    else if (!fighterById(table.fight, action.fighterId)) action.fighterId = null;
  }
  change.rules.settle(change);
  settleHealth(change);
  settleClocks(change);
  dropBlankActions(table);
}

/** Whether the turn should end by itself: its attack has been made, and every defence and wound that follows from it. */
export function attackIsOver({ table, rules }: Change): boolean {
  const { fight, actions } = table;
  if (!fight?.follow || !hasAttacked(fight, actions)) return false;
  return fight.fighters.some(standingAt(table)) && !rules.fights.wounds?.isOwing(table);
}
