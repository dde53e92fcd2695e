import { changeRecords, isOldRecord, type OldRecord } from '../step';

const HEALTH_NAMES = /^\s*(health|hp|hit ?points?|hits|life|vitality)\b/i;

/** The counter named like health. Any other could be arrows or money, which damage must not touch. */
function healthIdOf({ counters }: OldRecord): unknown {
  const rows = Array.isArray(counters) ? counters.filter(isOldRecord) : [];
  return rows.find(({ name }) => HEALTH_NAMES.test(String(name)))?.id ?? null;
}

export function sheetTo2(old: OldRecord): OldRecord {
  const sheet = { ...old, healthId: healthIdOf(old) };
  return old.game === 'dice'
    ? { ...sheet, modifiers: changeRecords(old.modifiers, (modifier) => ({ ...modifier, damage: 0 })) }
    : {
        ...sheet,
        attributes: changeRecords(old.attributes, (score) => ({ ...score, code: '' })),
        powers: [],
        spells: [],
        weapons: [],
        armour: [],
      };
}
