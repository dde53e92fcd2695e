import type { KeptAttachments } from '../../storage/database/guest-attachments';
import type { Connection } from '../../table/connection';
import { attachmentIds } from '../../table/model/attachment';

/** A guest's line, on which each picture is fetched once and then kept for as long as the view names it. */
export function keepingAttachments(link: Connection, kept: KeptAttachments): Connection['readAttachment'] {
  const fetch = link.readAttachment;
  let named: Set<string> | undefined;
  link.subscribe(({ view }) => {
    const now = attachmentIds(view);
    if (!named || [...named].some((id) => !now.has(id))) kept.keepOnly(now);
    named = now;
  });
  return async (id) => {
    const found = await kept.get(id);
    if (found) return found;
    const sent = await fetch(id);
    if (sent && named?.has(id)) kept.put(sent);
    return sent;
  };
}
