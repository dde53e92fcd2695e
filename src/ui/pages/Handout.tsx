import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Handouts, readerOf } from '../../store/table/handouts';
import { type Handout, isWords } from '../../table/model/handout';
import { type Page, titleOf } from '../../table/model/page';
import type { View } from '../../table/view';
import { type Closable, Dialog } from '../controls/Dialog';
import { onDemand } from '../controls/on-demand';
import { useSelect, useStore } from '../controls/stores';
import { useAttachment } from '../table/attachments';

const Markdown = onDemand(async () => (await import('./Markdown')).Markdown, { prefetch: true });

function headingOf(handout: Handout): string {
  return isWords(handout.kind) ? { passage: 'From the GM', clue: 'A clue' }[handout.kind] : titleOf(handout);
}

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

function HandoutText({ handout: { kind, textId } }: { handout: Handout }): ReactNode {
  const text = useAttachment(textId);
  if (textId === null) return null;
  if (!text) return <p className="hint">{text === null ? 'This text cannot be read.' : 'The text is on its way.'}</p>;
  if (!isWords(kind)) return <Markdown text={text} />;
  return (
    <p dir="auto" className="title text-[1.3em] leading-snug whitespace-pre-wrap">
      {text}
    </p>
  );
}

export function HandoutDialog({ handout, onClose }: Closable & { handout: Handout }): ReactNode {
  return (
    <Dialog title={headingOf(handout)} wide={!isWords(handout.kind)} onClose={onClose}>
      {handout.toId !== null && (
        <p className="tag text-accent">
          <Lock aria-hidden className="size-3!" />
          For you alone
        </p>
      )}
      <PagePicture page={handout} className="max-h-[70dvh]" />
      <HandoutText handout={handout} />
    </Dialog>
  );
}

/** Opens what the GM holds up, once for each showing. */
export function HandoutWatch({ view }: { view: View }): ReactNode {
  const handouts = useStore(Handouts);
  const closed = useSelect(Handouts, (all) => all[readerOf(view)]);
  const handout = view.handouts.find(({ id, up }) => up && !closed?.includes(id));
  return handout && <HandoutDialog key={handout.id} handout={handout} onClose={() => handouts.close(handout.id)} />;
}

/** A handout on the shared screen. It scrolls, so it takes the focus. */
export function LargeHandout({ handout }: { handout: Handout }): ReactNode {
  const words = isWords(handout.kind);
  return (
    <article
      aria-label="Handout"
      tabIndex={0}
      className={`paper m-[0.3em] flex min-h-0 flex-[3] flex-col gap-[0.5em] overflow-y-auto rounded-xl p-[0.7em] shadow-lg ${words ? 'justify-center-safe text-center' : ''}`}
    >
      <h2 className={words ? 'eyebrow text-[0.6em]' : 'title text-center text-[1.2em]'}>{headingOf(handout)}</h2>
      <PagePicture page={handout} className="min-h-[45%] w-full flex-1 basis-0" />
      <div className={`mx-auto empty:hidden ${words ? '' : 'text-[0.8em]'}`}>
        <HandoutText handout={handout} />
      </div>
    </article>
  );
}
