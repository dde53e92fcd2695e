import { changeRecord, isOldRecord, type OldRecord } from '../step';

const ANY_CHOICE = { attributeId: null, toggles: [], inherent: 0, soft: 0, staticDice: [], kind: 'standard' };

export const setupTo2 = (old: OldRecord): OldRecord => ({ ...old, oneOff: null });

export const oppositionTo2 = (old: OldRecord): OldRecord => ({
  ...old,
  characterIds: [],
  attributeId: null,
  scores: [],
});

function opponentTo2({ skillId, ...rest }: OldRecord): OldRecord {
  return { ...rest, choice: skillId === null ? null : { ...ANY_CHOICE, skillId } };
}

export function actionTo2(old: OldRecord): OldRecord {
  const action = { ...old, aim: null, defends: null };
  if (!('choice' in old))
    return {
      ...action,
      secret: false,
      answers: null,
      attack: null,
      doom: [],
      opponent: changeRecord(old.opponent, oppositionTo2),
      entering: changeRecord(old.entering, (each) => ({
        ...each,
        commitment: changeRecord(each.commitment, (play) => ({ ...play, shifts: [], doom: [] })),
      })),
    };
  const { secret = false, ...entering } = isOldRecord(old.entering) ? old.entering : {};
  return {
    ...action,
    secret,
    lacking: [],
    opponent: changeRecord(old.opponent, opponentTo2),
    answers: changeRecord(old.answers, (answers) => ({ ...answers, characterId: null })),
    entering: changeRecord(old.entering, () => ({ ...entering, setup: changeRecord(entering.setup, setupTo2) })),
  };
}
