import * as v from 'valibot';
import { sameName } from '../../log/fold';
import { rangeOf } from '../../model/counter';
import { newId, withRow } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { nameOf } from '../../model/names';
import { Id, Name, whole } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { controls } from '../../model/seat';
import type { CommonSheet, Row } from '../../model/sheet';
import { command } from '../definition';
import { logEvent } from '../entries';
import { heroOf, memberOf, saveSheet, sheetOf } from './members';

const Gift = v.variant('kind', [
  v.object({ kind: v.literal('gear'), name: Name }),
  v.object({ kind: v.literal('counter'), name: Name, amount: whole(1, LIMITS.counter) }),
]);
export type Gift = v.InferOutput<typeof Gift>;

function rowNamed<R extends { name: string }>(rows: readonly R[], name: string): R | undefined {
  return rows.find((row) => sameName(row.name, name));
}

function withoutGift(sheet: CommonSheet, gift: Gift): CommonSheet {
  const lacks = (): never => refuse('nothingToGive', { name: nameOf(sheet), gift: gift.name });
  if (gift.kind === 'gear') {
    const row = rowNamed(sheet.gear, gift.name) ?? lacks();
    return { ...sheet, gear: sheet.gear.filter((each) => each !== row) };
  }
  const counter = rowNamed(sheet.counters, gift.name) ?? lacks();
  if (counter.value < gift.amount) lacks();
  return { ...sheet, counters: withRow(sheet.counters, { ...counter, value: counter.value - gift.amount }) };
}

/** `fresh` is for a row that the sheet does not have yet. */
function withGift(sheet: CommonSheet, gift: Gift, fresh: Omit<Row, 'name'>): CommonSheet {
  const name = gift.name.trim();
  if (gift.kind === 'gear') return { ...sheet, gear: [...sheet.gear, { ...fresh, name }] };
  const counter = rowNamed(sheet.counters, name) ?? { ...fresh, name, value: 0, max: 0 };
  const value = counter.value + gift.amount;
  if (value > rangeOf(counter).max) refuse('noRoomForGift', { name: nameOf(sheet), gift: counter.name });
  return { ...sheet, counters: withRow(sheet.counters, { ...counter, value }) };
}

/** Moves gear, or an amount of a counter, to a hero. With no giver it comes from the GM. */
export const give = command({
  schema: v.object({ type: v.literal('give'), fromId: v.nullable(Id), toId: Id, gift: Gift }),
  undo: 'anyone',
  permits: (seat, { fromId }) => controls(seat, fromId),
  reads: ({ fromId, toId }) => ({ sheets: [fromId, toId] }),
  apply(change, { fromId, toId, gift }) {
    const hero = heroOf(change, toId);
    if (gift.name.trim() === '') refuse('unnamedGift');
    const giver = fromId === null ? null : sheetOf(change, fromId);
    if (giver) saveSheet(change, withoutGift(giver, gift));
    // Gear takes its description along, unless it is an NPC's, whose sheet is the GM's secret.
    const known = giver && gift.kind === 'gear' && !memberOf(change, giver.id).npc ? giver.gear : [];
    const fresh = { ...rowNamed(known, gift.name), id: newId(change.random) };
    saveSheet(change, withGift(sheetOf(change, toId), gift, fresh));
    const amount = gift.kind === 'counter' ? gift.amount : null;
    logEvent(change, fromId, { type: 'gave', to: nameOf(hero), gift: gift.name.trim(), amount });
  },
});
