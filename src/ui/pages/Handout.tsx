import type { ReactNode } from 'react';
import { Handouts, readerOf } from '../../store/table/handouts';
import { type Page, titleOf } from '../../table/model/page';
import type { View } from '../../table/view';
import { type Closable, Dialog } from '../controls/Dialog';
import { useSelect, useStore } from '../controls/stores';
import { useAttachment, usePageText } from '../table/attachments';

export function PagePicture({ page, className }: { page: Page; className: string }): ReactNode {
  const picture = useAttachment(page.pictureId);
  if (page.pictureId === null) return null;
  if (picture)
    return <img src={picture} alt={titleOf(page)} className={`mx-auto rounded-lg object-contain ${className}`} />;
  return (
    <p className="hint rounded-lg border border-dashed p-8 text-center">
      {picture === null ? 'This picture cannot be read.' : 'The picture is on its way.'}
    </p>
  );
}

export function PageText({ page, className = '' }: { page: Page; className?: string }): ReactNode {
  const text = usePageText(page);
  if (typeof text === 'string') return text && <p className={`whitespace-pre-wrap ${className}`}>{text}</p>;
  return <p className="hint">{text === null ? 'This text cannot be read.' : 'The text is on its way.'}</p>;
}

export function HandoutDialog({ page, onClose }: Closable & { page: Page }): ReactNode {
  return (
    <Dialog title={titleOf(page)} wide onClose={onClose}>
      <PagePicture page={page} className="max-h-[70dvh]" />
      <PageText key={page.id} page={page} />
    </Dialog>
  );
}

/** Opens the page that the GM holds up, once for each showing. */
export function HandoutWatch({ view }: { view: View }): ReactNode {
  const handouts = useStore(Handouts);
  const closed = useSelect(Handouts, (all) => all[readerOf(view)]);
  const page = view.handouts.find(({ id, up }) => up && !closed?.includes(id));
  return page && <HandoutDialog page={page} onClose={() => handouts.close(page.id)} />;
}

/** A handout on the shared screen. It scrolls, so it takes the focus. */
export function LargeHandout({ page }: { page: Page }): ReactNode {
  return (
    <article
      aria-label="Handout"
      tabIndex={0}
      className="paper m-[0.3em] flex min-h-0 flex-[3] flex-col gap-[0.5em] overflow-y-auto rounded-xl p-[0.7em] shadow-lg"
    >
      <h2 className="title text-center text-[1.2em]">{titleOf(page)}</h2>
      <PagePicture page={page} className="min-h-[45%] w-full flex-1 basis-0" />
      <PageText page={page} className="mx-auto text-[0.8em]" />
    </article>
  );
}
