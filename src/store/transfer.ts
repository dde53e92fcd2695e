import { characterLink, isCharacterLink, textOfLink } from '../storage/character-link';
import { characterFile, parseFile, type SagaFile, textOfFile } from '../storage/file-format';
import { journalOf } from '../storage/journal';
import { openLocalTable } from '../storage/local-table';
import { random } from '../storage/random';
import { fitSheet } from '../table/cards/sheet';
import type { Entry } from '../table/entry';
import { nameOf } from '../table/fields';
import { type LogPage, WHOLE_LOG } from '../table/log-query';
import { type Refusal, refuse, Refused } from '../table/refusal';
import { tableAround } from '../table/sample';
import { GM } from '../table/seat';
import type { Sheet } from '../table/sheet';
import type { View } from '../table/view';
import { guarded } from './notices';
import { download, fileName } from './save-file';
import { storeTables } from './session';
import { tableStore } from './table';

export type { SagaFile };

/** Reads a picked or dropped file, pasted text or a character link. It changes nothing. */
export async function preview(source: Blob | string): Promise<SagaFile | { refusal: Refusal }> {
  try {
    const text = typeof source === 'string' ? source : await textOfFile(source);
    return parseFile(isCharacterLink(text) ? await textOfLink(text) : text);
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}

/** The GM's view of a table that is not the open one. */
export async function peek(tableId: string): Promise<View | undefined> {
  const table = await guarded(() => openLocalTable(tableId));
  let view: View | undefined;
  table?.connect(GM).subscribe((update) => (view = update.view))();
  table?.close();
  return view;
}

/** A card sheet leaves with the names that this table gives its attributes. */
function forTravel(sheet: Sheet): Sheet {
  const { view } = tableStore.getState();
  return sheet.game === 'cards' && view?.game === 'cards' ? fitSheet(sheet, view.attributes) : sheet;
}

export function storeAlone(sheet: Sheet): Promise<string | undefined> {
  return storeTables(() => [tableAround(forTravel(sheet), random)]);
}

export function exportCharacter(sheet: Sheet): void {
  download(
    new Blob([JSON.stringify(characterFile(forTravel(sheet)), null, 2)], { type: 'application/json' }),
    fileName(nameOf(sheet), '.json'),
  );
}

export function linkTo(sheet: Sheet): Promise<string> {
  return characterLink(location.origin + location.pathname, forTravel(sheet));
}

/** The journal holds the log as this seat sees it. */
export async function exportJournal(): Promise<void> {
  const { connection, view } = tableStore.getState();
  if (!connection || !view) return;
  await guarded(async () => {
    const entries: Entry[] = [];
    let page: LogPage;
    do {
      page = await connection.readLog({ ...WHOLE_LOG, before: entries.at(-1)?.id ?? null });
      if (page.cutShort) refuse('link', 'The journal needs the GM’s device, and you are cut off from it.');
      entries.push(...page.entries);
    } while (page.more);
    download(
      new Blob([journalOf(nameOf(view), entries.reverse())], { type: 'text/markdown' }),
      fileName(`${view.name} journal`, '.md'),
    );
  });
}
