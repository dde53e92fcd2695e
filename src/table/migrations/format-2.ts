import { changeRecord, type MigrationStep, type OldRecord } from './step';

function table(old: OldRecord): OldRecord {
  return old.format === 1 ? { ...old, format: 2 } : old;
}

function sheet(old: OldRecord): OldRecord {
  return old;
}

/** The facts cannot be recovered safely from an event's words, so the words are kept. */
function entry(old: OldRecord): OldRecord {
  if (old.kind !== 'event') return old;
  const { text, ...rest } = old;
  return { ...rest, event: { type: 'sentence', text } };
}

function view(old: OldRecord): OldRecord {
  return old;
}

function intent(old: OldRecord): OldRecord {
  return old.type === 'addCharacter' ? { ...old, sheet: changeRecord(old.sheet, sheet) } : old;
}

export const TO_FORMAT_2: MigrationStep = { format: 2, table, sheet, entry, view, intent };
