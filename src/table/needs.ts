import type { Intent } from './command';
import type { Table } from './table';

export interface Needs {
  sheetIds: string[];
  entryIds: number[];
}

/** The sheets and entries that `apply` may read for a command. They are separate records, so that a large table stays quick. */
export function needsOf(table: Table, intent: Intent): Needs {
  const named: object[] = [intent];
  if ('target' in intent) named.push(intent.target);
  if ('opponent' in intent && intent.opponent) named.push(intent.opponent);
  if (intent.type === 'changeDeck') named.push({ characterIds: table.roster.map(({ id }) => id) });
  if (table.game === 'dice') {
    const concerned = table.actions.filter(({ id, characterId }) =>
      'actionId' in intent ? id === intent.actionId : intent.type === 'roll' && characterId === intent.characterId,
    );
    named.push(...concerned.map(({ opponent, answers }) => ({ ...opponent, ...answers })));
  }

  const fields = named as { characterId?: string | null; characterIds?: string[]; entryId?: number }[];
  return {
    sheetIds: [...new Set(fields.flatMap(({ characterId, characterIds }) => characterIds ?? characterId ?? []))],
    entryIds: [...new Set(fields.flatMap(({ entryId }) => entryId ?? []))],
  };
}
