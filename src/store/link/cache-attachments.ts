import type { AttachmentCache } from '../../storage/database/guest-attachments';
import type { Connection } from '../../table/connection';
import { attachmentIds } from '../../table/model/attachment';

/** Fetches each attachment once, and keeps it for as long as the view names it. */
export function cachingAttachments(link: Connection, cache: AttachmentCache): Connection['readAttachment'] {
  const fetch = link.readAttachment;
  let named: Set<string> | undefined;
  link.subscribe(({ view }) => {
    const now = attachmentIds(view);
    if (!named || [...named].some((id) => !now.has(id))) cache.keepOnly(now);
    named = now;
  });
  return async (id) => {
    const found = await cache.get(id);
    if (found) return found;
    const sent = await fetch(id);
    if (sent && named?.has(id)) cache.put(sent);
    return sent;
  };
}
