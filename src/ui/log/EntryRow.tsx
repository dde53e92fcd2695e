import { memo, type ReactNode, useState } from 'react';
import { canBeJudged, type Entry } from '../../table/entry';
import { gistOf, stepsOf, wordsOf } from '../../table/entry-text';
import { isResult } from '../../table/model/entry';
import { Button } from '../controls/Button';
import { OutcomeTag } from '../stage/OutcomeTag';

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function marksOf(entry: Entry): string[] {
  const real =
    entry.kind === 'roll'
      ? (entry.side.real || entry.answer?.real) && 'real dice'
      : 'real' in entry && entry.real && 'real deck';
  return [real, entry.kind === 'roll' && entry.secret && 'secret'].filter((mark) => typeof mark === 'string');
}

function Line({ entry }: { entry: Entry }): ReactNode {
  const { what, value } = gistOf(entry);
  return (
    <>
      <span className="flex flex-wrap items-center justify-between gap-x-2">
        <span
          className={`min-w-0 flex-1 basis-36 text-[0.875em] whitespace-pre-wrap ${entry.struck ? 'text-soft line-through' : ''}`}
        >
          <span className="title text-[1.1em]">{entry.name}</span> {what}{' '}
          {value && <b className="whitespace-nowrap">{value}</b>}{' '}
          <span className="text-[0.85em] text-soft">{marksOf(entry).join(', ')}</span>
        </span>{' '}
        <OutcomeTag entry={entry} />
      </span>{' '}
      {wordsOf(entry).map((words) => (
        <span key={words} className="block text-[0.875em] text-soft italic">
          {words}{' '}
        </span>
      ))}
    </>
  );
}

/** One line an entry. A roll or a play opens to every step. */
export const EntryRow = memo(function EntryRow({
  entry,
  onJudge,
}: {
  entry: Entry;
  onJudge?: (entryId: number) => void;
}): ReactNode {
  const [open, setOpen] = useState(false);
  if (entry.kind === 'scene')
    return (
      <h3 className="title border-b bg-brass/15 px-4 py-2 text-center text-[1.125em] text-accent">{entry.text}</h3>
    );
  if (!isResult(entry))
    return (
      <p className="border-b px-4 py-2.5">
        <Line entry={entry} />
      </p>
    );
  return (
    <div className="border-b">
      <Button
        className="block min-h-[44px] w-full px-4 py-2 text-left -outline-offset-2 hover:bg-ink/5"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Line entry={entry} />
      </Button>
      {open && (
        <div className="mx-4 mb-3 space-y-1 border-l-2 border-brass pl-3 text-sm">
          {stepsOf(entry).map((step, index) => (
            <p key={index}>{step}</p>
          ))}
          <p className="text-xs text-soft">{TIME.format(entry.at)}</p>
          {onJudge && canBeJudged(entry) && <Button onClick={() => onJudge(entry.id)}>Judge this</Button>}
        </div>
      )}
    </div>
  );
});
