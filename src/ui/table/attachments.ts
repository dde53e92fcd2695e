import { useEffect, useState } from 'react';
import { Attachments } from '../../store/table/attachments';
import { OpenTable } from '../../store/table/open-table';
import { byId } from '../../table/model/ids';
import type { Page } from '../../table/model/page';
import { useSelect, useStore } from '../controls/stores';

/** Undefined while it is being read, and null if there is none or it cannot be read. */
export function useAttachment(id: string | null): string | null | undefined {
  const attachments = useStore(Attachments);
  const connection = useSelect(OpenTable, (table) => table.connection);
  useEffect(() => void attachments.read(id), [id, attachments, connection]);
  return useSelect(Attachments, ({ read }) => (id === null ? null : read.get(id)));
}

export function usePortrait(characterId: string | null): string | null | undefined {
  return useAttachment(
    useSelect(OpenTable, ({ view }) => byId(view?.portraits ?? [], characterId)?.portraitId ?? null),
  );
}

/** A page's text. While an edit is being read, it is the text before that edit. */
export function usePageText({ textId }: Page): string | null | undefined {
  const read = useAttachment(textId);
  const text = textId === null ? '' : read;
  const [last, setLast] = useState(text);
  if (text !== undefined && text !== last) setLast(text);
  return text === undefined ? last : text;
}
