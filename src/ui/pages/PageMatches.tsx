import { FileText } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { Pages } from '../../store/table/pages';
import { type Page, titleOf } from '../../table/model/page';
import { type PageMatch, pageSearch } from '../../table/scenes/page-search';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';
import { usePageTexts } from '../table/attachments';
import { usePlace, useView } from '../table/open-table';

export function usePageMatches(pages: readonly Page[], typed: string): PageMatch[] {
  const texts = usePageTexts(pages);
  const search = useMemo(() => pageSearch(pages, texts), [pages, texts]);
  const words = useDeferredValue(typed);
  return useMemo(() => search(words), [search, words]);
}

function Matches({ pages, text }: { pages: readonly Page[]; text: string }): ReactNode {
  const store = useStore(Pages);
  const { go } = usePlace();
  const matches = usePageMatches(pages, text);
  function open(page: Page): void {
    store.turnTo(page.id);
    go({ tab: 'scene' });
  }
  return (
    matches.length > 0 && (
      <div
        role="group"
        aria-label="Pages that match"
        className="flex shrink-0 items-center gap-1.5 overflow-x-auto px-3 py-1"
      >
        <span className="hint shrink-0">In your pages</span>
        {matches.map(({ page, excerpt }) => (
          <Button key={page.id} className="chip shrink-0" icon={FileText} title={excerpt} onClick={() => open(page)}>
            <span className="max-w-40 truncate">{titleOf(page)}</span>
          </Button>
        ))}
      </div>
    )
  );
}

/** The GM's pages that hold the words of a search. Pages are read only once something is typed. */
export function PageMatches({ text }: { text: string }): ReactNode {
  const { gm } = useView();
  return gm && text.trim() !== '' && <Matches pages={gm.pages} text={text} />;
}
