import { Check, ChevronLeft, ChevronRight, Clapperboard, List, Pencil, Plus } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { Pages } from '../../store/table/pages';
import { byId } from '../../table/model/ids';
import { type Page, titleOf } from '../../table/model/page';
import { withCurrentNames } from '../../table/scenes/current-names';
import { Button } from '../controls/Button';
import { Opener } from '../controls/Opener';
import { useSelect, useStore } from '../controls/stores';
import { type PageTexts, usePageTexts } from '../table/attachments';
import { useView } from '../table/open-table';
import { HeldUp } from './HandoutsDialog';
import { PageEditor } from './PageEditor';
import { PageList } from './PageList';
import { PageReader } from './PageReader';
import { useNames } from './use-names';

const NO_PAGES: Page[] = [];

function OpenPage({ page, texts }: { page: Page; texts: PageTexts }): ReactNode {
  const { gm } = useView();
  const { names } = useNames(texts);
  const { scrolled } = useStore(Pages);
  const text = texts.get(page.id);
  const article = useRef<HTMLElement>(null);
  const loaded = text !== undefined;
  useLayoutEffect(() => {
    const element = article.current;
    if (!element || !loaded) return;
    element.scrollTo({ top: scrolled.get(page.id) ?? 0 });
    // A scroll event comes a frame late, and by then the page may have gone.
    return () => void scrolled.set(page.id, element.scrollTop);
  }, [page.id, loaded, scrolled]);
  return (
    <article ref={article} aria-label="Page" tabIndex={0} className="scrolls flex-1 space-y-3 p-4 -outline-offset-2">
      <div>
        {gm?.sceneId === page.id && <p className="eyebrow">Now playing</p>}
        <h2 dir="auto" className="title text-2xl">
          {titleOf(page)}
        </h2>
      </div>
      {typeof text === 'string' && <PageReader page={page} text={text} names={names} />}
      {text === null && <p className="hint">This text cannot be read. It has been left as it is.</p>}
    </article>
  );
}

export function Scene(): ReactNode {
  const store = useStore(Pages);
  const view = useView();
  const { pages = NO_PAGES, sceneId } = view.gm ?? {};
  const texts = usePageTexts(pages);
  const page =
    byId(
      pages,
      useSelect(Pages, (open) => open[view.id]),
    ) ??
    byId(pages, sceneId) ??
    pages[0];
  const [editedId, setEditedId] = useState<string | null>(null);

  async function add(): Promise<void> {
    setEditedId(await store.add());
  }
  async function edit({ id }: Page): Promise<void> {
    await store.rewrite(id, (text) =>
      withCurrentNames(
        text,
        view,
        [...(texts?.values() ?? [])].filter((each) => each !== null),
      ),
    );
    setEditedId(id);
  }

  if (!page)
    return (
      <section
        aria-label="Scene"
        className="paper grid flex-1 place-content-center justify-items-center gap-3 p-4 text-center"
      >
        <p className="hint">Add a page for a scene, a map or a letter.</p>
        <Button icon={Plus} once onClick={add}>
          Add a page
        </Button>
      </section>
    );

  const at = pages.indexOf(page);
  const editing = editedId === page.id;
  const turner = (label: string, icon: typeof List, to: Page | undefined): ReactNode => (
    <Button
      className="button quiet px-0"
      icon={icon}
      label={label}
      inactive={!to}
      onClick={() => to && store.turnTo(to.id)}
    />
  );
  return (
    <section aria-label="Scene" className="paper @container flex min-h-0 min-w-0 flex-1 flex-col">
      <div data-uncovered className="flex flex-wrap items-center border-b p-1 print:hidden">
        {turner('Previous page', ChevronLeft, pages[at - 1])}
        <Opener
          className="button quiet gap-1.5 px-1"
          label={`Pages: ${at + 1} of ${pages.length}`}
          opens={(onClose) => <PageList pages={pages} open={page} onAdd={add} onClose={onClose} />}
        >
          <List aria-hidden className="@max-[22rem]:hidden" />
          {at + 1} of {pages.length}
        </Opener>
        {turner('Next page', ChevronRight, pages[at + 1])}
        <span className="flex-1" />
        {editing ? (
          <Button icon={Plus} className="button quiet px-2" once onClick={add}>
            Add a page
          </Button>
        ) : (
          <Button
            className={`button px-2 ${sceneId === page.id ? 'quiet' : ''}`}
            once
            onClick={() => store.begin(page.id)}
          >
            <Clapperboard aria-hidden className="@max-md:hidden" />
            {sceneId === page.id ? 'Begin again' : 'Begin scene'}
          </Button>
        )}
        <Button
          className={`button ml-1 px-2 ${editing ? 'primary' : 'quiet'}`}
          label={editing ? 'Done editing the page' : 'Edit the page'}
          once
          onClick={() => (editing ? setEditedId(null) : edit(page))}
        >
          {editing ? (
            <Check aria-hidden className="@max-md:hidden" />
          ) : (
            <Pencil aria-hidden className="@max-md:hidden" />
          )}
          {editing ? 'Done' : 'Edit'}
        </Button>
      </div>
      {texts &&
        (editing ? (
          <PageEditor key={page.id} page={page} texts={texts} />
        ) : (
          <OpenPage key={page.id} page={page} texts={texts} />
        ))}
      <HeldUp />
    </section>
  );
}
