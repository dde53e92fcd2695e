import type { CommonAction } from '../model/action';
import type { Fight, Fighter } from '../model/fight';
import { byId } from '../model/ids';
import type { Change } from './change';
import { fighterName, followHero } from './fighters';
import { abandonAction } from './open-actions';
import { dismiss, passTurn } from './turns';

/** An attack, a defence or a roll for order ends with its fighter. One that waits only on a hand ends with its attacker, or the last card, too. */
function isStranded({ aim, defends, answers }: CommonAction, fighters: readonly Fighter[]): boolean {
  if (aim) return [aim.fighterId, ...aim.targetIds].some((id) => !byId(fighters, id));
  if (answers?.contest?.placesId) return !byId(fighters, answers.contest.placesId);
  if (!defends) return false;
  const defender = byId(fighters, defends.fighterId);
  return !defender || (!answers && (defender.health.value === 0 || !byId(fighters, defends.attackerId)));
}

function followRoster(change: Change, fight: Fight): void {
  const members = new Map(change.table.roster.map((member) => [member.id, member]));
  const gone = fight.fighters.filter((fighter) => {
    const member = members.get(fighter.characterId);
    if (!member || member.binned || !member.present || member.npc !== fighter.npc) return true;
    fighter.name = fighterName(member, fighter.number);
    fighter.hidden ||= member.npc && !member.known;
    followHero(change, fighter);
    return false;
  });
  if (gone.length > 0)
    dismiss(
      change,
      gone.map(({ id }) => id),
    );
}

/** Runs after every command, and keeps the fight in step with the rest of the table. */
export function settleFight(change: Change): void {
  const { table, rules } = change;
  const { fight } = table;
  if (fight) followRoster(change, fight);
  for (const action of table.actions) if (isStranded(action, fight?.fighters ?? [])) abandonAction(change, action);
  rules.settleFighters?.(table);
  // An attack that is open again, as after a take-back, has yet to be made.
  if (fight && table.actions.some(({ aim }) => aim?.fighterId === fight.turnId)) fight.attacked = false;
  const waiting =
    table.actions.some(({ aim, defends, entering }) => defends ?? (aim && entering)) || rules.isOwing?.(table);
  if (fight?.follow && fight.attacked && !waiting) passTurn(change);
}
