import type { IDBPDatabase } from 'idb';
import type { Attachment } from '../../table/model/attachment';
import type { Database } from './database';
import { parseStored, storedForm } from './stored-records';
import { type DatabaseStores, keysOfTable } from './stores';

/** What a guest has been sent at one table. The host can send it all again, so a fault here is passed over. */
export interface AttachmentCache {
  get: (id: string) => Promise<Attachment | null>;
  put: (attachment: Attachment) => void;
  keepOnly: (ids: Set<string>) => void;
}

export function attachmentCache(database: Database, room: string): AttachmentCache {
  const owner = `room:${room}`;
  const quietly = <T>(work: (opened: IDBPDatabase<DatabaseStores>) => Promise<T>): Promise<T | null> =>
    database.use(work).catch(() => null);
  return {
    get: async (id) => parseStored('attachment', await quietly((opened) => opened.get('attachments', [owner, id]))),
    put: (attachment) =>
      void quietly((opened) => opened.put('attachments', storedForm(attachment), [owner, attachment.id])),
    keepOnly: (ids) =>
      void quietly(async (opened) => {
        const keys = await opened.getAllKeys('attachments', keysOfTable(owner));
        await Promise.all(keys.filter(([, id]) => !ids.has(id)).map((key) => opened.delete('attachments', key)));
      }),
  };
}
