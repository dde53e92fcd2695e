import { ArrowDown, ArrowUp, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Pages } from '../../store/table/pages';
import { type Page, titleOf } from '../../table/model/page';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { useFirstScreen } from '../controls/first-screen';
import { bringIntoView } from '../controls/reveal';
import { Section } from '../controls/Section';
import { useStore } from '../controls/stores';
import { Input } from '../controls/TextField';
import { useView } from '../table/open-table';
import { HandoutList } from './HandoutsDialog';
import { usePageMatches } from './PageMatches';

interface Props extends Closable {
  pages: readonly Page[];
  open: Page;
  onAdd: () => Promise<unknown>;
}

export function PageList({ pages, open, onAdd, onClose }: Props): ReactNode {
  const store = useStore(Pages);
  const { gm, handouts } = useView();
  const [typed, setTyped] = useState('');
  const matches = usePageMatches(pages, typed);
  const isDrawn = useFirstScreen(10, pages.indexOf(open));
  function turnTo({ id }: Page): void {
    store.turnTo(id);
    onClose();
  }
  return (
    <Dialog title="Pages" onClose={onClose}>
      <div className="flex gap-2">
        <Input
          label="Search the pages"
          bare
          className="flex-1"
          placeholder="Search the pages"
          value={typed}
          onChange={setTyped}
        />
        <Button icon={Plus} once onClick={() => onAdd().then(onClose)}>
          Add a page
        </Button>
      </div>
      <ol aria-label="Pages" className="max-h-[50dvh] overflow-y-auto empty:hidden">
        {matches.map(({ page, excerpt }) => {
          const at = pages.indexOf(page);
          if (!isDrawn(at)) return <li key={page.id} className="h-11" />;
          const mover = (word: string, icon: typeof ArrowUp, to: number): ReactNode => (
            <Button
              className="button quiet -outline-offset-2"
              icon={icon}
              label={`Move ${titleOf(page)} ${word}`}
              inactive={!pages[to]}
              onClick={() => store.move(page.id, to)}
            />
          );
          return (
            <li key={page.id} ref={page.id === open.id ? bringIntoView : undefined} className="flex items-center">
              <Button
                className="choice flex min-w-0 flex-1 items-center gap-2 px-2 py-1 text-left -outline-offset-2"
                label={titleOf(page)}
                pressed={page.id === open.id}
                onClick={() => turnTo(page)}
              >
                <span className="hint w-7 shrink-0">{at + 1}</span>
                <span className="min-w-0 flex-1">
                  <span className="title block truncate">{titleOf(page)}</span>
                  <span className="hint line-clamp-2">{excerpt}</span>
                </span>
                {page.id === gm?.sceneId && <span className="tag text-accent">Now</span>}
              </Button>
              {!typed && mover('up', ArrowUp, at - 1)}
              {!typed && mover('down', ArrowDown, at + 1)}
            </li>
          );
        })}
      </ol>
      <p role="status" className="hint empty:hidden">
        {matches.length === 0 && 'No page has those words.'}
      </p>
      {!typed && handouts.length > 0 && (
        <Section title="Handouts">
          <HandoutList />
        </Section>
      )}
    </Dialog>
  );
}
