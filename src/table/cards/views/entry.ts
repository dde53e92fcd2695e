import { commonEntry, publicResult } from '../../views/entry';
import { publicAttack, publicBlow } from '../../views/fight';
import { publicName } from '../../views/names';
import { pick, pickEach } from '../../views/pick';
import { type Commitment, opposingIds, type Opposition } from '../model/action';
import type { CardAttack } from '../model/attack';
import type { CardEventEntry, PlayEntry } from '../model/entry';
import { SPELL_PARTS } from '../model/spell';

export function publicOpposition(
  opponent: Opposition | null,
  revealed: boolean,
  unnamed: readonly string[],
): Opposition | null {
  if (!opponent) return null;
  const { name, count, value } = opponent;
  const [characterId] = count === 1 ? opposingIds(opponent.opponent) : [];
  return { opponent: null, name: publicName(name, characterId, unnamed), count, value: revealed ? value : null };
}

export function publicCommitment(commitment: Commitment): Commitment {
  return {
    ...pick(commitment, 'overruled', 'skill', 'played', 'doom', 'houseRule', 'tiesSucceed'),
    ...(commitment.exchange && pick(commitment, 'exchange')),
    ...(commitment.spell && { spell: pick(commitment.spell, 'name', 'art', ...SPELL_PARTS) }),
    attribute: pick(commitment.attribute, 'name', 'suit', 'value'),
    shifts: pickEach(commitment.shifts, 'name', 'levels'),
  };
}

/** The damage to an NPC would give away its target or its armour. */
function publicCardAttack(attack: CardAttack): CardAttack {
  const blows = attack.blows.map((blow) => ({
    ...publicBlow(blow),
    damage: blow.npc ? null : blow.damage,
    terms: null,
  }));
  return { ...publicAttack(attack), defended: attack.defended, blows };
}

export function publicPlay(entry: PlayEntry): PlayEntry {
  return {
    ...publicResult(entry),
    ...publicCommitment(entry),
    ...pick(entry, 'kind', 'house', 'flips', 'total', 'mishap', 'real'),
    // Cards that stayed in the hand are still secret.
    played: entry.total === null ? [] : entry.played,
    opponent: publicOpposition(entry.opponent, entry.revealed, entry.unnamed),
    ...(entry.attack && { attack: publicCardAttack(entry.attack) }),

    target: entry.revealed ? entry.target : null,
  };
}

export function publicCardEvent(entry: CardEventEntry): CardEventEntry {
  return {
    ...commonEntry(entry),
    ...pick(entry, 'kind', 'actionId', 'event', 'cards', 'damage', 'real'),
    ...(entry.question && { question: pick(entry.question, 'words', 'likelihood') }),
  };
}
