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

/** By page. Null is a text that cannot be read. */
export type PageTexts = ReadonlyMap<string, string | null>;

/** The texts of all these pages, or undefined at first. While an edit is being read, they are those before that edit. */
export function usePageTexts(pages: readonly Page[]): PageTexts | undefined {
  const attachments = useStore(Attachments);
  const [texts, setTexts] = useState<PageTexts>();
  useEffect(() => {
    let wanted = true;
    const reads = pages.map(
      async ({ id, textId }) => [id, textId === null ? '' : await attachments.read(textId)] as const,
    );
    void Promise.all(reads).then((read) => wanted && setTexts(new Map(read)));
    return () => void (wanted = false);
  }, [pages, attachments]);
  return texts;
}
