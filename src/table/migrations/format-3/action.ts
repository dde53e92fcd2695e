import { changeRecord, fieldsOf, isOldRecord, type OldRecord, recordsIn, without } from '../step';
import { fighterIn, turnOfAttack } from './fight';
import { setupTo3, toldTo3 } from './opponent';

/** Of an NPC's copies, the acting one, or else the first that players see. */
function actorId(fight: OldRecord, characterId: unknown): unknown {
  const copies = recordsIn(fight.fighters).filter((fighter) => fighter.characterId === characterId);
  return (copies.find(({ id }) => id === fight.turnId) ?? copies.find(({ hidden }) => !hidden) ?? copies[0])?.id;
}

function purposeTo3(old: OldRecord, fight: OldRecord): OldRecord {
  const { aim, defends, answers, characterId } = old;
  if (isOldRecord(aim)) {
    const { fighterId, ...rest } = aim;
    return { fighterId, turn: turnOfAttack(fight, fighterId), purpose: { kind: 'attack', ...rest } };
  }
  const { entryId = null, skill, contest } = fieldsOf(answers);
  if (isOldRecord(defends)) {
    const { fighterId, ...rest } = defends;
    const { weaponId = null } = fieldsOf(fighterIn(fight, rest.attackerId)?.readied);
    const turn = turnOfAttack(fight, rest.attackerId);
    return { fighterId, turn, purpose: { kind: 'defence', entryId, weaponId, ...rest } };
  }
  const { placesId } = fieldsOf(contest);
  const actor = { fighterId: placesId ?? actorId(fight, characterId) ?? null, turn: null };
  if (contest) return { ...actor, purpose: { kind: 'contest', entryId, skill, forOrder: Boolean(placesId) } };
  if (isOldRecord(answers)) return { ...actor, purpose: { kind: 'answer', ...answers } };
  const isTest = old.words !== '' || characterId === null || Boolean(old.choice ?? old.skillId);
  return { ...actor, purpose: { kind: isTest ? 'test' : 'next' } };
}

export function actionTo3(old: OldRecord, fight: OldRecord): OldRecord {
  const action = { ...without(old, 'answers', 'aim', 'defends', 'attack'), ...purposeTo3(old, fight) };
  if ('choice' in old)
    return {
      ...action,
      entering: changeRecord(old.entering, (each) => ({ ...each, setup: changeRecord(each.setup, setupTo3) })),
    };
  const told = changeRecord(old.opponent, (each) => toldTo3(each, old.ruledId));
  const { spell = null } = fieldsOf(fieldsOf(old.entering).commitment);
  return { ...action, spell, told, opponent: fieldsOf(told).opponent ?? null };
}
