import { changeRecord, type OldRecord } from '../step';
import { oppositionTo2, setupTo2 } from './action';

/** The names in a format 1 entry were shown to everyone, so none is withheld now. */
export function entryTo2(old: OldRecord): OldRecord {
  const entry = { ...old, unnamed: [] };
  const result = { ...entry, actionId: `entry-${String(old.id).replace('.', '-')}` };
  switch (old.kind) {
    case 'event': {
      // The facts cannot be recovered safely from an event's words, so the words are kept.
      const { text, ...rest } = old;
      return { ...rest, unnamed: [], event: { type: 'sentence', text } };
    }
    case 'roll': {
      const [side, answer] = [old.side, old.answer].map((each) => changeRecord(each, setupTo2));
      return { ...result, side, answer, struckAnswers: [] };
    }
    case 'play':
      return { ...result, opponent: changeRecord(old.opponent, oppositionTo2), shifts: [], doom: [], origin: null };
    case 'granted':
    case 'cards':
      return result;
    default:
      return entry;
  }
}
