import { changeRecord, changeRecords, fieldsOf, numberOf, type OldRecord, without } from '../step';
import { oppositionTo3, rollOpponentTo3, setupTo3 } from './opponent';

function blowTo3({ lost, ...blow }: OldRecord): OldRecord {
  const { health, state } = fieldsOf(blow.left);
  const overkill = health && state === 'down' && numberOf(lost) < numberOf(blow.damage);
  return { ...blow, unanswered: false, ...(Boolean(overkill) && { mostLost: lost }) };
}

/** Format 2 did not record what a discard paid for, so this takes the least damage that needs all of its cards. */
function damagePaidBy(cards: unknown): number {
  const ids: unknown[] = Array.isArray(cards) ? cards : [];
  const values = ids.map((id) => (typeof id === 'string' && Number(id.split(':')[2])) || 0).sort((a, b) => a - b);
  return values.slice(1).reduce((sum, value) => sum + value, 1);
}

function resultTo3(old: OldRecord): OldRecord {
  return {
    ...without(old, 'origin', 'answerOrigin'),
    // Format 2 did not record who made a result. One that was put into words is the likeliest to want its verdict.
    queued: old.outcome === null && old.words !== '',
    ...('attack' in old && {
      attack: changeRecord(old.attack, (attack) => ({ ...attack, blows: changeRecords(attack.blows, blowTo3) })),
    }),
  };
}

export function entryTo3(old: OldRecord): OldRecord {
  switch (old.kind) {
    case 'roll':
      return {
        ...resultTo3(old),
        opponent: rollOpponentTo3(old),
        answer: changeRecord(old.answer, setupTo3),
        struckAnswers: changeRecords(old.struckAnswers, setupTo3),
        answered: changeRecord(old.answerOrigin ?? null, ({ id, defends }) => ({
          actionId: id,
          fighterId: fieldsOf(defends).fighterId ?? null,
        })),
      };
    case 'contest':
      return { ...resultTo3(old), orders: changeRecord(old.orders, ({ fightId }) => ({ fightId })) };
    case 'play':
      return { ...resultTo3(old), opponent: changeRecord(old.opponent, oppositionTo3) };
    case 'granted':
      return resultTo3(old);
    case 'cards':
      return { ...old, damage: old.event === 'wounds' ? damagePaidBy(old.cards) : 0 };
    default:
      return old;
  }
}
