import * as v from 'valibot';
import { experienceOf, refilled } from '../model/counter';
import { withRow } from '../model/ids';
import { LIMITS } from '../model/limits';
import { nameOf } from '../model/names';
import { Count, Narration, whole } from '../model/primitives';
import { refuse } from '../model/refusal';
import { heroIds, isHero } from '../model/roster';
import type { CommonSheet } from '../model/sheet';
import { CharacterIds, lapseRulings } from './actions/open-actions';
import { saveSheet } from './characters/members';
import { command } from './definition';
import { newEntry } from './entries';
import { putAway } from './handouts';
import { gmOnly } from './permissions';

function awarded(sheet: CommonSheet, experience: number): CommonSheet {
  const { counters } = sheet;
  const counter = experienceOf(sheet);
  const value = counter.value + experience;
  if (value > LIMITS.counter) refuse('counterPastLimit', { name: `${nameOf(counter)} of ${nameOf(sheet)}` });
  return { ...sheet, counters: withRow(counters, { ...counter, value }) };
}

export const endSession = command({
  schema: v.object({
    type: v.literal('endSession'),
    session: Count,
    recap: Narration,
    experience: whole(0, LIMITS.counter),
    awardedIds: CharacterIds,
    rested: v.boolean(),
  }),
  permits: gmOnly,
  reads: (_, { roster }) => ({ sheets: heroIds(roster) }),
  apply(change, { session, recap, experience, awardedIds, rested }) {
    const { table, rules } = change;
    if (session !== table.sessions.length + 1) refuse('sessionEnded');
    // A fight or an opposed action brings NPCs' sheets into every command.
    for (const before of change.read.sheets.filter(({ id }) => isHero(table.roster, id))) {
      let sheet = experience > 0 && awardedIds.includes(before.id) ? awarded(before, experience) : before;
      if (rested) sheet = refilled(rules.characters.rest?.(change, sheet) ?? sheet, sheet.healthId);
      if (sheet !== before) saveSheet(change, sheet);
    }
    lapseRulings(change);
    putAway(change, () => true);
    const entry = newEntry(change, null);
    change.written.entries.push({
      ...entry,
      kind: 'recap',
      session,
      text: recap.trim(),
      experience: awardedIds.length > 0 ? experience : 0,
      rested,
    });
    table.sessions = [...table.sessions, { entryId: entry.id, at: entry.at }];
  },
});
