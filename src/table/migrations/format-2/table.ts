import { changeRecords, isOldRecord, type OldRecord } from '../step';
import { actionTo2 } from './action';
import { COMBAT_STYLES, CONDITIONS } from './defaults';

const memberTo2 = (old: OldRecord): OldRecord => ({ ...old, known: false, group: '', portraitId: null });

function fightsTo2({ game, deck }: OldRecord): OldRecord {
  return {
    fight: null,
    ...(game === 'dice'
      ? { damageRule: 'margin' }
      : { combat: COMBAT_STYLES[String(deck)], extras: [], bank: [], exchanges: [] }),
  };
}

function pagesTo2(notes: unknown): OldRecord {
  const textId = notes === '' ? null : 'notes';
  return {
    pages: [{ id: 'notes', title: 'Notes', textId, pictureId: null, shown: false }],
    showing: null,
    loose: textId ? [{ id: textId, kind: 'text', data: notes }] : [],
  };
}

/** Format 1 could take back only the latest action, and kept what that needed in `latest`. */
export function tableTo2(old: OldRecord): OldRecord {
  if (old.format !== 1) return old;
  const { latest, notes, ...rest } = old;
  const { entryId, clearedOpening, before } = isOldRecord(latest) ? latest : ({} as OldRecord);
  const hand = isOldRecord(before) && isOldRecord(before.hand) ? before.hand : null;
  return {
    ...rest,
    format: 2,
    ...pagesTo2(notes),
    closed: [],
    undo: null,
    sessions: [],
    ...fightsTo2(old),
    conditions: CONDITIONS,
    encounters: [],
    template: null,
    roster: changeRecords(old.roster, memberTo2),
    actions: changeRecords(old.actions, actionTo2),
    ...(old.game === 'dice'
      ? { endedOpenings: clearedOpening ? [{ id: clearedOpening, entryId }] : [] }
      : { formerDecks: [], formerHands: hand ? [{ ...hand, entryId, earlier: null }] : [] }),
  };
}

/** Only guests store a view, and theirs has no part for the GM. */
export function viewTo2(old: OldRecord): OldRecord {
  return {
    ...old,
    ...fightsTo2(old),
    portraits: [],
    pages: [],
    showing: null,
    sessions: [],
    template: null,
    roster: changeRecords(old.roster, memberTo2),
    actions: changeRecords(old.actions, actionTo2),
    ...(old.game === 'cards' && { formerDecks: [] }),
  };
}
