import type { IDBPDatabase } from 'idb';
import type { Connection } from '../../table/connection';
import { attachmentIds } from '../../table/model/attachment';
import type { Database } from './database';
import { parseStored, storedForm } from './stored-records';
import { type DatabaseStores, keysOfTable } from './stores';

/**
 * Makes a guest fetch each attachment once, and keep it for as long as the view names it. The host can send it all
 * again, so a storage fault here is ignored.
 */
export function cachingAttachments(database: Database, room: string, link: Connection): Connection['readAttachment'] {
  const owner = `room:${room}`;
  const askHost = link.readAttachment;
  const quietly = <T>(work: (opened: IDBPDatabase<DatabaseStores>) => Promise<T>): Promise<T | null> =>
    database.use(work).catch(() => null);

  let named: Set<string> | undefined;
  link.subscribe(({ view }) => {
    const now = attachmentIds(view);
    if (!named || [...named].some((id) => !now.has(id)))
      void quietly(async (opened) => {
        const keys = await opened.getAllKeys('attachments', keysOfTable(owner));
        await Promise.all(keys.filter(([, id]) => !now.has(id)).map((key) => opened.delete('attachments', key)));
      });
    named = now;
  });

  return async (id) => {
    const found = parseStored('attachment', await quietly((opened) => opened.get('attachments', [owner, id])));
    if (found) return found;
    const sent = await askHost(id);
    if (sent && named?.has(id)) void quietly((opened) => opened.put('attachments', storedForm(sent), [owner, id]));
    return sent;
  };
}
