import { changeRecord, changeRecords, fieldsOf, numberOf, type OldRecord, recordsIn, without } from '../step';
import { actionTo3 } from './action';
import { conditionTo3, fightTo3, fightViewTo3 } from './fight';

/** Each hero's latest discard, so that taking back the hit that it paid for still returns the cards. */
function discardLedgers({ formerHands, hands }: OldRecord): OldRecord[] {
  return recordsIn(formerHands).flatMap(({ id, entryId, damage, wounds }) => {
    const hand = recordsIn(hands).find((each) => each.id === id);
    const [max, lost] = [numberOf(hand?.size), numberOf(hand?.wounds) - numberOf(wounds)];
    if (!damage || lost <= 0) return [];
    const changes = [{ id: String(numberOf(entryId)), damage: lost }];
    return { id, start: Math.max(0, max - numberOf(wounds)), max, changes };
  });
}

/** Any other ledger starts at the health that its fighter has now. */
function ledgersOf(old: OldRecord): OldRecord[] {
  const discards = discardLedgers(old);
  const others = recordsIn(fieldsOf(old.fight).fighters).filter(({ id }) => !discards.some((each) => each.id === id));
  return [
    ...discards,
    ...others.map(({ id, health }) => ({ id, start: fieldsOf(health).value, max: fieldsOf(health).max, changes: [] })),
  ];
}

/** Format 2 let players read a shown page itself. They now have a copy, which shares its text until that is edited. */
function handoutsOf({ pages, showing }: OldRecord): OldRecord[] {
  const held = fieldsOf(showing);
  return recordsIn(pages)
    .filter(({ shown }) => shown)
    .map((page) => {
      const up = held.pageId === page.id;
      return { ...without(page, 'shown'), id: up ? held.id : page.id, kind: 'page', pageId: page.id, toId: null, up };
    });
}

/** Format 2's ways back cannot be made into steps, so the history starts empty. */
export function tableTo3(old: OldRecord): OldRecord {
  if (old.format !== 2) return old;
  return {
    ...without(old, 'loose', 'undo', 'formerHands', 'endedOpenings', 'showing'),
    format: 3,
    history: [],
    pages: changeRecords(old.pages, (page) => without(page, 'shown')),
    sceneId: null,
    handouts: handoutsOf(old),
    clocks: [],
    formerNames: [],
    sheetHistories: [],
    priceLists: [],
    health: ledgersOf(old),
    fight: changeRecord(old.fight, (fight) => fightTo3(fight, recordsIn(old.actions))),
    conditions: changeRecords(old.conditions, conditionTo3),
    actions: changeRecords(old.actions, (action) => actionTo3(action, fieldsOf(old.fight))),
  };
}

/** Only guests store a view. Theirs shows too little of the fight to tell which turn an action belongs to. */
export function viewTo3(old: OldRecord): OldRecord {
  return {
    ...without(old, 'pages', 'showing'),
    handouts: handoutsOf(old),
    clocks: [],
    priceLists: [],
    undo: null,
    sheetHistories: [],
    fight: changeRecord(old.fight, fightViewTo3),
    actions: changeRecords(old.actions, (action) => ({ ...actionTo3(action, fieldsOf(old.fight)), turn: null })),
  };
}
