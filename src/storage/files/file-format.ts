import * as v from 'valibot';
import { CardState, type PortableCharacter } from '../../table/characters/portable';
import { brokenReference, withSoundReferences } from '../../table/dice/model/references';
import { formatOf, migrate } from '../../table/migrations/migrate';
import { changeRecords, type OldRecord } from '../../table/migrations/step';
import { FORMAT } from '../../table/model/format';
import { PortraitPicture } from '../../table/model/picture';
import { parseOrRefuse, refuseLocally } from '../../table/model/refusal';
import { RecordsSchema } from '../../table/records';
import { SheetSchema } from '../../table/sheet';
import { MoveSchema } from '../database/arrival';
import { parseJson } from './file-text';

export const FILE_HEADER = { app: 'saga-table', format: FORMAT } as const;

const Ours = v.object({ app: v.literal(FILE_HEADER.app) });
const Numbered = v.object({
  format: v.message(v.pipe(v.number(), v.integer(), v.minValue(1)), 'must be a whole number from 1'),
});
const Header = { ...Ours.entries, format: v.literal(FORMAT) };

const FileSchema = v.variant('kind', [
  v.object({
    ...Header,
    kind: v.literal('character'),
    sheet: SheetSchema,
    ...CardState.entries,
    portrait: v.optional(PortraitPicture),
  }),
  v.object({
    ...Header,
    kind: v.literal('backup'),
    tables: v.array(RecordsSchema),
    /** Stored records that did not parse, carried along so that they can be repaired. */
    unreadable: v.array(v.unknown()),
  }),
  v.object({ ...Header, kind: v.literal('move'), move: MoveSchema, tables: v.strictTuple([RecordsSchema]) }),
]);
type ParsedFile = v.InferOutput<typeof FileSchema>;
export type CharacterFile = Extract<ParsedFile, { kind: 'character' }>;

export function characterFile({ sheet, wounds, trumps, portrait }: PortableCharacter): CharacterFile {
  return {
    ...FILE_HEADER,
    kind: 'character',
    sheet: sheet.game === 'dice' ? withSoundReferences(sheet) : sheet,
    wounds,
    trumps,
    ...(portrait && { portrait }),
  };
}

/** Brings a file's outline to the latest format. The records in a backup's lists are migrated as they are read. */
function migrateFile(file: OldRecord): OldRecord {
  const format = formatOf(file);
  if (format === FORMAT) return file;
  return {
    ...file,
    format: FORMAT,
    sheet: migrate('sheet', file.sheet, format),
    tables: changeRecords(file.tables, (records) => ({ ...records, table: migrate('table', records.table, format) })),
  };
}

const NOT_OURS =
  'This is not a Saga Table backup or character. An adventure needs a top heading, such as “# The weir”.';

/** Parses a character's file, or a backup's outline. Anything but wholly valid data is refused, with the cause. */
export function parseFile(given: string): ParsedFile {
  const text = given.trim();
  if (text === '') refuseLocally('This file is empty.');
  if (!text.startsWith('{')) refuseLocally(`${NOT_OURS} Those start with “{”.`);
  const data = parseJson(text);
  if (!v.is(Ours, data)) refuseLocally(NOT_OURS);
  parseOrRefuse(Numbered, data, 'File');
  if (formatOf(data) > FORMAT)
    refuseLocally(
      `This file is from a newer version of Saga Table: its format is ${formatOf(data)}, and this version reads ${FORMAT}. Update, then import it.`,
    );
  const file = parseOrRefuse(FileSchema, migrateFile(data), 'File');
  // Format 1 exported a sheet even if it named a removed row, so only later character files are refused for that.
  if (file.kind === 'character' && file.sheet.game === 'dice' && formatOf(data) > 1) {
    const fault = brokenReference(file.sheet);
    if (fault) refuseLocally(`File › sheet › ${fault}.`);
  }
  return file;
}
