import { draft, judge, roll, sit } from './sit';

/** The dice sample, grown to this many log entries and characters. Its first 500 rolls repeat. */
export function longCampaign(entryCount, characterCount) {
  const at = sit('dice');
  for (let count = at.table.roster.length; count < characterCount; count++)
    at.send({
      type: 'addCharacter',
      sheet: { ...at.sheet('wren'), id: `extra${count}`, name: `Guard ${count}` },
      npc: count % 2 === 0,
    });
  const { skills } = at.sheet('wren');
  for (let count = 0; count < Math.min(entryCount, 500); count++) {
    const action = draft('wren');
    at.send(judge(action, 1 + (count % 4))).send(roll('wren', skills[count % skills.length].id, {}, { action }));
  }
  const { table, sheets, entries } = at.records;
  return {
    table: { ...table, lastEntryId: entryCount },
    sheets,
    attachments: [],
    entries: Array.from({ length: entryCount }, (_, index) => ({
      ...entries[index % entries.length],
      id: index + 1,
      actionId: `action${index}`,
    })),
  };
}
