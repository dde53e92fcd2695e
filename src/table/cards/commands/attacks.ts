import * as v from 'valibot';
import { isKnownAction } from '../../commands/actions/open-actions';
import { sheetOf } from '../../commands/characters/members';
import { attackSheetIds, judgeAttack, strike, takeAim } from '../../commands/fights/attacks';
import { fighterOf } from '../../commands/fights/fighters';
import { gmOnly } from '../../commands/permissions';
import { Aim } from '../../model/attack';
import { newId } from '../../model/ids';
import { Id } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { aimingOf } from '../../plans/aiming';
import { weaponById } from '../model/ability';
import { newCardAction } from '../model/action';
import { type CardAttack, readyWeapon } from '../model/attack';
import type { PlayEntry } from '../model/entry';
import { blowIn, isMishap } from '../model/judging';
import { defenceAgainst } from '../plans/attack';
import { type CardChange, cardCommand, cardSituation } from './definition';

/** A blow whose damage the GM has changed by hand is not judged again. */
export function judgeBlows(change: CardChange, entry: PlayEntry, attack: CardAttack): void {
  for (const blow of attack.blows)
    if (blow.terms && !blow.ruled) strike(change, entry.id, attack, blow, blowIn(entry, attack, blow.terms).damage);
  judgeAttack(entry, attack);
  entry.mishap = isMishap(entry);
}

/** An NPC's attack is a defence for each target to play. An ally with another sheet uses its own ready weapon. */
export const npcAttack = cardCommand({
  schema: v.object({ type: v.literal('npcAttack'), actionId: Id, aim: Aim }),
  permits: gmOnly,
  reads: ({ aim }, table) => ({ sheets: attackSheetIds(aim, table) }),
  apply(change, { actionId, aim }) {
    if (isKnownAction(change.table, actionId)) return;
    const { characterId, npc } = fighterOf(change, aim.fighterId);
    if (!npc) refuse('heroAttacksByCard');
    const attack = newCardAction(actionId, characterId);
    takeAim(change, attack, aim);
    const table = cardSituation(change);
    const { fighter, allies, targets } = aimingOf(table.fight, characterId, attack, {});
    if (targets.some((target) => target.npc)) refuse('betweenNpcs');
    for (const { state, name } of targets) if (state === 'down') refuse('fighterDown', { name });

    const defences = [...(fighter ? [fighter] : []), ...allies].flatMap((attacker) => {
      const sheet = sheetOf(change, attacker.characterId);
      const weapon = sheet.id === characterId ? weaponById(sheet, aim.weaponId) : readyWeapon(sheet, attacker);
      fighterOf(change, attacker.id).readied = { skillId: null, weaponId: weapon?.id ?? null };
      return targets.map((target) =>
        defenceAgainst(table, attacker, weapon, target, aim.promptIds.includes(target.id)),
      );
    });
    for (const [index, defence] of defences.entries())
      change.table.actions.push({ ...defence, id: index === 0 ? actionId : newId(change.random), turn: attack.turn });
  },
});
