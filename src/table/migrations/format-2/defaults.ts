import type { OldRecord } from '../step';

// What format 2 gave a table of format 1. These are copies, so that a later change to a new table's defaults does not
// change what the next step of the migration receives.

export const CONDITIONS: readonly OldRecord[] = [
  { id: 'dazed', name: 'Dazed', rounds: 1, modifier: -1, kind: 'inherent' },
  { id: 'prone', name: 'Prone', rounds: null, modifier: -1, kind: 'soft' },
  { id: 'frightened', name: 'Frightened', rounds: 2, modifier: -1, kind: 'soft' },
  { id: 'blinded', name: 'Blinded', rounds: 2, modifier: -2, kind: 'inherent' },
  { id: 'inspired', name: 'Inspired', rounds: 3, modifier: 1, kind: 'soft' },
  { id: 'held', name: 'Held', rounds: null, modifier: 0, kind: 'inherent' },
];

/** By deck. */
export const COMBAT_STYLES: OldRecord = {
  playing: {
    closeAttack: { difficulty: 4, attributeId: 'physique', againstId: 'coordination' },
    rangedAttack: { difficulty: 4, attributeId: 'coordination', againstId: 'coordination' },
    closeDefence: { difficulty: 4, attributeId: 'coordination', againstId: 'physique' },
    rangedDefence: { difficulty: 4, attributeId: 'coordination', againstId: 'coordination' },
    heroDamage: 'margin',
    heroDamageId: 'physique',
    npcDamageId: null,
    protectionId: null,
    healthId: 'physique',
    healthTimes: 2,
  },
  superhero: {
    closeAttack: { difficulty: 4, attributeId: 'strength', againstId: 'agility' },
    rangedAttack: { difficulty: 4, attributeId: 'agility', againstId: 'agility' },
    closeDefence: { difficulty: 4, attributeId: 'agility', againstId: 'strength' },
    rangedDefence: { difficulty: 4, attributeId: 'agility', againstId: 'agility' },
    heroDamage: 'total',
    heroDamageId: 'strength',
    npcDamageId: null,
    protectionId: 'strength',
    healthId: null,
    healthTimes: 1,
  },
  fantasy: {
    closeAttack: { difficulty: 8, attributeId: 'strength', againstId: 'endurance' },
    rangedAttack: { difficulty: 8, attributeId: 'dexterity', againstId: 'agility' },
    closeDefence: { difficulty: 8, attributeId: 'endurance', againstId: 'strength' },
    rangedDefence: { difficulty: 8, attributeId: 'agility', againstId: 'dexterity' },
    heroDamage: 'attribute',
    heroDamageId: 'strength',
    npcDamageId: 'strength',
    protectionId: null,
    healthId: 'endurance',
    healthTimes: 1,
  },
};
