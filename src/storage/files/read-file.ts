import { skillsWithoutAttribute } from '../../table/dice/model/references';
import type { DiceSheet } from '../../table/dice/model/sheet';
import { inlineAttachments } from '../../table/migrations/format-3/inline-attachments';
import { formatOf } from '../../table/migrations/migrate';
import { fieldsOf, recordsIn } from '../../table/migrations/step';
import { LIMITS } from '../../table/model/limits';
import { Refused, refuseLocally } from '../../table/model/refusal';
import type { Sheet } from '../../table/sheet';
import type { Move } from '../database/arrival';
import { LIST_NAMES, type Listed, type OnProgress, perList } from '../database/record-lists';
import type { BackupSummary } from './backup-summary';
import { type BatchedTable, batchJson, countOf, faultInBatches, recordsOfBatch, stubOf } from './batch';
import { type CharacterFile, parseFile } from './file-format';
import { parseJson } from './file-text';
import { outlineOf } from './outline';

interface BackupFile {
  kind: 'backup';
  tables: (BatchedTable & { entryCount: number })[];
  /** How many records could not be read when the file was made. */
  unreadable: number;
  /** Sheets with a skill whose attribute was removed, which the preview warns of. */
  sheetsWithLostAttribute: Sheet[];
  /** Only in the file of a moving table. */
  move?: Move;
}

export type SagaFile = CharacterFile | BackupFile;

/** Judges a file by its content alone, a batch at a time. Anything but wholly valid data is refused, with the cause. */
export async function readSagaFile(blob: Blob, onProgress: OnProgress): Promise<SagaFile> {
  const outline = await outlineOf(blob, (share) => onProgress(share / 4));
  const file = parseFile(outline.text);
  if (file.kind === 'character') return file;

  const written = fieldsOf(parseJson(outline.text));
  const format = formatOf(written);
  const backup: BackupFile = {
    kind: 'backup',
    tables: [],
    unreadable: outline.lists.get('unreadable')?.count ?? 0,
    sheetsWithLostAttribute: [],
    ...(file.kind === 'move' && { move: file.move }),
  };
  let bytesRead = 0;
  for (const [index, { table }] of file.tables.entries()) {
    const place = `File › tables ${index + 1}`;
    const batched: BatchedTable = { table, format, lists: perList(() => []) };
    for (const list of LIST_NAMES) {
      let before = 0;
      const inline = list === 'attachments' ? inlineAttachments(recordsIn(written.tables)[index]?.table) : [];
      const batches = outline.lists.get(`${index}/${list}`)?.batches ?? [];
      for (const json of [...batches, ...inline.map((each) => batchJson([each]))]) {
        if (json.size > LIMITS.recordBytes)
          refuseLocally(`${place} › ${list} has a record past the limit of ${LIMITS.recordBytes / 1e6} MB.`);
        const records = await recordsOfBatch(list, json, format, (at) => `${place} › ${list} ${before + at + 1}`);
        before += records.length;
        batched.lists[list].push({ json, stubs: records.map(stubOf) });
        backup.sheetsWithLostAttribute.push(...records.filter(hasLostAttribute));
        onProgress((1 + 3 * Math.min(1, (bytesRead += json.size) / blob.size)) / 4);
      }
    }
    const fault = faultInBatches(batched);
    if (fault) refuseLocally(`${place} › ${fault}.`);
    backup.tables.push({ ...batched, entryCount: countOf(batched, 'entries') });
  }
  return backup;
}

function hasLostAttribute(record: Listed): record is DiceSheet {
  return 'game' in record && record.game === 'dice' && skillsWithoutAttribute(record).length > 0;
}

/** A file is `unknown` if it holds anything but a backup that this version reads. */
export async function summariseFile(file: Blob, onProgress: OnProgress): Promise<BackupSummary | 'unknown'> {
  if (file.size === 0) return { tables: [], unreadable: 0 };
  try {
    const { text, lists } = await outlineOf(file, onProgress);
    const outlined = parseFile(text);
    if (outlined.kind !== 'backup') return 'unknown';
    return {
      tables: outlined.tables.map(({ table }, index) => ({
        table,
        entries: lists.get(`${index}/entries`)?.count ?? 0,
      })),
      unreadable: lists.get('unreadable')?.count ?? 0,
    };
  } catch (error) {
    if (error instanceof Refused) return 'unknown';
    throw error;
  }
}
