import * as v from 'valibot';
import type { CommonAction } from '../model/action';
import { publicCall } from '../model/call';
import { Purpose } from '../model/purpose';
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

function publicPurpose(purpose: Purpose, unnamed: readonly string[]): Purpose {
  // The schema names each kind's fields, and parsing leaves out any other.
  const named = v.parse(Purpose, purpose);
  switch (named.kind) {
    case 'attack':
      return { ...named, allyIds: [], promptIds: [] };
    case 'defence':
      return { ...named, weaponId: null };
    case 'answer':
      return { ...named, characterId: null, name: publicName(named.name, named.characterId, unnamed) };
    default:
      return named;
  }
}

export function publicAction(action: CommonAction, unnamed: readonly string[]): Omit<CommonAction, 'entering'> {
  const { turn, fighterId, call } = action;
  return {
    ...pick(action, 'id', 'characterId', 'fighterId', 'stage', 'words', 'suggestedId', 'ruledId', 'revealed', 'secret'),
    ...(call && { call: publicCall(call) }),
    purpose: publicPurpose(action.purpose, unnamed),
    // Anyone else's turn may be a hidden fighter's.
    turn: turn && turn.turnId === fighterId ? pick(turn, 'round', 'turnId') : null,
    difficulty: action.revealed ? action.difficulty : null,
  };
}
