import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Pages } from '../../store/table/pages';
import { Pictures } from '../../store/table/pictures';
import { byId } from '../../table/model/ids';
import { type Page, titleOf } from '../../table/model/page';
import { Button, Chip } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { PictureChoice } from '../controls/PictureChoice';
import { SharedText } from '../controls/SharedText';
import { useStore } from '../controls/stores';
import { usePageText } from '../table/attachments';
import { useView } from '../table/open-table';
import { PagePicture } from './Handout';

function PageEditor({ page }: { page: Page }): ReactNode {
  const pages = useStore(Pages);
  const pictures = useStore(Pictures);
  const text = usePageText(page);
  return (
    <>
      <SharedText
        label="Title"
        placeholder="Untitled page"
        value={page.title}
        onEdit={(old, next) => pages.edit(page.id, 'title', old, next)}
      />
      <PagePicture page={page} className="max-h-44" />
      {typeof text === 'string' ? (
        <SharedText
          label="Text"
          lines={page.pictureId ? 4 : 9}
          value={text}
          onEdit={(old, next) => pages.edit(page.id, 'text', old, next)}
        />
      ) : (
        <p className="hint min-h-60">{text === null && 'This text cannot be read. It has been left as it is.'}</p>
      )}
      <div className="flex items-start justify-between gap-2 max-sm:flex-wrap">
        <PictureChoice
          noun="picture"
          has={page.pictureId !== null}
          onChoose={(file) => pictures.setOnPage(page, file)}
        />
        <Button className="button quiet" icon={Trash2} once onClick={() => pages.remove(page)}>
          Remove page
        </Button>
      </div>
    </>
  );
}

export function NotesDialog({ onClose }: Closable): ReactNode {
  const store = useStore(Pages);
  const pages = useView().gm?.pages ?? [];
  const [chosenId, choose] = useState<string | null>(null);
  const page = byId(pages, chosenId) ?? pages[0];
  return (
    <Dialog title="GM notes" wide onClose={onClose}>
      <nav aria-label="Pages" className="flex items-start gap-2">
        <div className="-m-1 flex max-h-38 min-w-0 flex-1 flex-wrap gap-2 overflow-y-auto p-1">
          {pages.map((each) => (
            <Chip
              key={each.id}
              pressed={each === page}

              onClick={() => choose(each.id)}
            >
              <span className="max-w-40 truncate">{titleOf(each)}</span>
            </Chip>
          ))}
        </div>
        <Button icon={Plus} once onClick={() => store.add()}>
          <span className="max-sm:sr-only">Add a page</span>
        </Button>
      </nav>
      {page ? (
        <PageEditor key={page.id} page={page} />
      ) : (
        <p className="hint py-8 text-center">Add a page for your plans, a map or a letter.</p>
      )}
    </Dialog>
  );
}
