import { Trash2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Pages } from '../../store/table/pages';
import { Pictures } from '../../store/table/pictures';
import type { Page } from '../../table/model/page';
import { Button } from '../controls/Button';
import { PictureChoice } from '../controls/PictureChoice';
import { SharedText } from '../controls/SharedText';
import { useStore } from '../controls/stores';
import type { PageTexts } from '../table/attachments';
import { useView } from '../table/open-table';
import { PagePicture } from './Handout';
import { linkAtCaret, LinkSuggestions } from './LinkSuggestions';

const TESTS = { dice: 'Notice 3', cards: 'Average Intellect' };

function example(game: keyof typeof TESTS): string {
  return `> A passage to read aloud

- [ ] A clue

1. A random table
2. Its second line

A test: [[${TESTS[game]}]]
A clock: [[The tide 0/6]]
A fight: [[Ambush: 3 Goblins]]`;
}

export function PageEditor({ page, texts }: { page: Page; texts: PageTexts }): ReactNode {
  const pages = useStore(Pages);
  const pictures = useStore(Pictures);
  const { game } = useView();
  const field = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const text = texts.get(page.id);
  const follow = (): void => setTyped(field.current && linkAtCaret(field.current));
  return (
    <div className="scrolls flex flex-1 flex-col gap-1 p-3">
      <SharedText
        label="Title"
        bare
        className="title"
        placeholder="Untitled page"
        value={page.title}
        onEdit={(old, next) => pages.edit(page.id, 'title', old, next)}
      />
      <div className="flex min-h-[52px] shrink-0 items-center">
        {typed === null ? (
          <p className="hint px-1">Write in Markdown. Type [[ for a link.</p>
        ) : (
          <LinkSuggestions field={field} typed={typed} texts={texts} onDismiss={() => setTyped(null)} />
        )}
      </div>
      {typeof text === 'string' ? (
        <SharedText
          label="Text"
          bare
          lines={6}
          className="flex min-h-44 flex-1 *:resize-none"
          placeholder={example(game)}
          value={text}
          onEdit={(old, next) => pages.edit(page.id, 'text', old, next)}
          // Moving the caret into a finished link opens nothing, so that the arrow keys can pass through it.
          extra={{ ref: field, onInput: follow, onSelect: () => typed !== null && follow() }}
        />
      ) : (
        <p className="hint flex-1">{text === null && 'This text cannot be read. It has been left as it is.'}</p>
      )}
      <PagePicture page={page} className="mt-1 max-h-24" />
      <div className="mt-1 flex items-start justify-between gap-2 cramped:flex-wrap max-sm:[&_p]:sr-only">
        <PictureChoice
          noun="picture"
          has={page.pictureId !== null}
          onChoose={(file) => pictures.setOnPage(page, file)}
        />
        <Button className="button quiet shrink-0" icon={Trash2} once onClick={() => pages.remove(page)}>
          Remove page
        </Button>
      </div>
    </div>
  );
}
