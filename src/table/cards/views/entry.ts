import { commonEntry, publicResult } from '../../views/entry';
import { publicName } from '../../views/names';
import { pick } from '../../views/pick';
import type { Commitment, Opposition } from '../model/action';
import type { CardEventEntry, PlayEntry } from '../model/entry';

export function publicOpposition(
  opponent: Opposition | null,
  revealed: boolean,
  unnamed: readonly string[],
): Opposition | null {
  if (!opponent) return null;
  const { name, value, characterIds } = opponent;
  return {
    name: characterIds.length === 1 ? publicName(name, characterIds[0], unnamed) : name,
    value: revealed ? value : null,
    characterIds: [],
    attributeId: null,
    scores: [],
  };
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
    opponent: publicOpposition(entry.opponent, entry.revealed, entry.unnamed),
    origin: null,
    target: entry.revealed ? entry.target : null,
  };
}

export function publicCardEvent(entry: CardEventEntry): CardEventEntry {
  return { ...commonEntry(entry), ...pick(entry, 'kind', 'actionId', 'event', 'cards', 'real') };
}
