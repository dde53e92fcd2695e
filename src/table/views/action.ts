import type { CommonAction } from '../model/action';
import { controls } from '../model/seat';
import { publicName } from './names';
import { pick } from './pick';
import type { CommonView } from './view';

const ACTIONS_ON_SCREEN = 8;

/** A player gets their own actions, and the shared screen the last few that player characters declared. */
export function actionsFor<A extends CommonAction>(actions: A[], view: CommonView): A[] {
  if (view.seat.role !== 'screen')
    return actions.filter(({ characterId, secret }) => !secret && controls(view.seat, characterId));
  return actions
    .filter(
      ({ characterId, words, secret }) => !secret && words !== '' && view.roster.some(({ id }) => id === characterId),
    )
    .slice(-ACTIONS_ON_SCREEN);
}

export function publicAction(action: CommonAction, unnamed: readonly string[]): Omit<CommonAction, 'entering'> {
  const { answers, aim, defends } = action;
  return {
    ...pick(action, 'id', 'characterId', 'stage', 'words', 'suggestedId', 'ruledId', 'revealed', 'secret'),
    answers: answers && {
      ...pick(answers, 'entryId', 'skill'),
      characterId: null,
      name: publicName(answers.name, answers.characterId, unnamed),
      ...(answers.contest && { contest: pick(answers.contest, 'placesId') }),
    },
    aim: aim && { ...pick(aim, 'fighterId', 'targetIds', 'weaponId'), allyIds: [], promptIds: [] },
    defends: defends && pick(defends, 'fighterId', 'attackerId', 'attacker', 'weapon', 'prompted'),
    difficulty: action.revealed ? action.difficulty : null,
  };
}
