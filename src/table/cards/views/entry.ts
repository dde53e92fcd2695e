import { commonEntry, publicResult } from '../../views/entry';
import { pick } from '../../views/pick';
import type { CardEventEntry, Commitment, Opposition, PlayEntry } from '../model/entry';

export function publicOpposition(opponent: Opposition | null, revealed: boolean): Opposition | null {
  return opponent && { name: opponent.name, value: revealed ? opponent.value : null };
}

export function publicCommitment(commitment: Commitment): Commitment {
  return {
    ...pick(commitment, 'overruled', 'skill', 'played', 'houseRule', 'tiesSucceed'),
    attribute: pick(commitment.attribute, 'name', 'suit', 'value'),
  };
}

export function publicPlay(entry: PlayEntry): PlayEntry {
  return {
    ...publicResult(entry),
    ...publicCommitment(entry),
    ...pick(entry, 'kind', 'house', 'flips', 'total', 'mishap', 'real'),
    // Cards that stayed in the hand are still secret.
    played: entry.total === null ? [] : entry.played,
    opponent: publicOpposition(entry.opponent, entry.revealed),
    target: entry.revealed ? entry.target : null,
  };
}

export function publicCardEvent(entry: CardEventEntry): CardEventEntry {
  return { ...commonEntry(entry), ...pick(entry, 'kind', 'event', 'cards', 'real') };
}
