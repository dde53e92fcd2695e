import * as v from 'valibot';
import { brokenReference, withSoundReferences } from '../../table/dice/model/references';
import { faultIn } from '../../table/integrity';
import { formatOf } from '../../table/migrations/migrate';
import { FORMAT } from '../../table/model/format';
import { LIMITS } from '../../table/model/limits';
import { parseOrRefuse, refuse } from '../../table/model/refusal';
import { RecordsSchema } from '../../table/records';
import { SheetSchema } from '../../table/sheet';
import { Circumstances, type Traveller } from '../../table/traveller';
import { migrateFile } from './migrate-file';

export const FILE_HEADER = { app: 'saga-table', format: FORMAT } as const;

const Ours = v.object({ app: v.literal(FILE_HEADER.app) });
const Header = { ...Ours.entries, format: v.literal(FORMAT) };

const FileSchema = v.variant('kind', [
  v.object({ ...Header, kind: v.literal('character'), sheet: SheetSchema, ...Circumstances.entries }),
  v.object({
    ...Header,
    kind: v.literal('backup'),
    tables: v.array(RecordsSchema),
    /** Stored records that did not parse, carried along so that they can be repaired. */
    unreadable: v.array(v.unknown()),
  }),
]);
export type SagaFile = v.InferOutput<typeof FileSchema>;
export type Backup = Extract<SagaFile, { kind: 'backup' }>;

export function characterFile({ sheet, wounds, trumps }: Traveller): SagaFile {
  return {
    ...FILE_HEADER,
    kind: 'character',
    sheet: sheet.game === 'dice' ? withSoundReferences(sheet) : sheet,
    wounds,
    trumps,
  };
}

function requireFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes)
    refuse('invalid', `This file is larger than the limit of ${LIMITS.fileBytes / 1e6} MB.`);
}

const NOT_OURS = 'This is not a Saga Table backup or character.';

function parseJson(text: string): unknown {
  if (text === '') refuse('invalid', 'This file is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.startsWith('{')) refuse('invalid', `${NOT_OURS} Those start with “{”.`);
    return refuse('invalid', `This file is cut off or damaged: ${error instanceof Error ? error.message : ''}`);
  }
}

/** Judges a file by its content alone. Anything but wholly valid data is refused, with the cause. */
export function parseFile(text: string): SagaFile {
  requireFileSize(text.length);
  const data = parseJson(text.trim());
  if (!v.is(Ours, data)) refuse('invalid', NOT_OURS);
  if (formatOf(data) > FORMAT)
    refuse(
      'invalid',
      `This file is from a newer version of Saga Table: its format is ${formatOf(data)}, and this version reads ${FORMAT}. Update, then import it.`,
    );
  const file = parseOrRefuse(FileSchema, migrateFile(data), 'File');
  for (const [index, records] of (file.kind === 'backup' ? file.tables : []).entries()) {
    const fault = faultIn(records);
    if (fault) refuse('invalid', `File › tables ${index + 1} › ${fault}.`);
  }
  // Backups hold sheets as they are stored, and so did the character files of format 1.
  if (file.kind === 'character' && file.sheet.game === 'dice' && formatOf(data) > 1) {
    const fault = brokenReference(file.sheet);
    if (fault) refuse('invalid', `File › sheet › ${fault}.`);
  }
  return file;
}

export async function textOfFile(file: Blob): Promise<string> {
  requireFileSize(file.size);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse('invalid', 'This file is not UTF-8 text, or is cut off. If you edited it, save it as UTF-8.');
  }
}
