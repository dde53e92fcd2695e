import { CircleHelp, Info } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { shownName } from '../../table/log/phrases';
import { nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import type { Pasted } from '../../table/text/read';
import { sectionsOf, type Spelling } from '../../table/text/sections';
import type { View } from '../../table/view';

const AS_TYPED: Spelling = {
  name: (name) => shownName({ name }),
  reference: (_, row) => shownName(row),
  attribute: (_, row) => shownName(row),
};
/** The notes hold them all. */
const MOST_POINTED_OUT = 20;

export function listsOf(view: View, sheet: Sheet): ReturnType<typeof sectionsOf> {
  return sectionsOf(view, sheet, AS_TYPED).filter(({ items }) => items.length > 0);
}

/** All that was read of one character, and all that was not. */
export function PastedCard({
  view,
  pasted: { sheet, group, remarks, unread },
}: {
  view: View;
  pasted: Pasted;
}): ReactNode {
  const ownNotes = sheet.notes.slice(0, sheet.notes.length - unread.join('\n').length).trim();
  const twin = view.roster.some(({ name }) => name === sheet.name);
  const said = twin ? [...remarks, 'The table already has a character of this name. This is another.'] : remarks;
  return (
    <li
      aria-label={nameOf(sheet)}
      className="space-y-2 rounded-xl border p-3 [contain-intrinsic-size:auto_11rem] [content-visibility:auto]"
    >
      <p>
        <span className="title text-lg">{nameOf(sheet)}</span> <span className="hint">{sheet.concept}</span>{' '}
        {group && <span className="tag text-soft">Group: {group}</span>}
      </p>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-3 gap-y-1 text-sm">
        {[...listsOf(view, sheet), ...(ownNotes ? [{ label: 'Notes', items: [ownNotes] }] : [])].map(
          ({ label, items }) => (
            <Fragment key={label}>
              <dt className="eyebrow">{label} </dt>
              <dd className="whitespace-pre-wrap">{items.join(', ')} </dd>
            </Fragment>
          ),
        )}
      </dl>
      {unread.length > 0 && (
        <p className="flex gap-2 rounded-lg bg-accent/10 p-2 text-sm">
          <CircleHelp aria-hidden className="shrink-0 text-accent" />
          <span className="min-w-0 whitespace-pre-wrap">
            <b>Not understood, so kept in the notes:</b>
            {`\n${unread.slice(0, MOST_POINTED_OUT).join('\n')}`}
            {unread.length > MOST_POINTED_OUT && `\n…and ${unread.length - MOST_POINTED_OUT} more`}{' '}
          </span>
        </p>
      )}
      {said.length > 0 && (
        <p className="hint flex gap-2 px-2">
          <Info aria-hidden className="shrink-0" />
          <span className="min-w-0">{said.join(' ')}</span>
        </p>
      )}
    </li>
  );
}
