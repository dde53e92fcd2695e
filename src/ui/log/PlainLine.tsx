import { CircleHelp, Gift, Lock, type LucideIcon, Search, TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Entry } from '../../table/entry';
import { gistOf, outcomeOf, readerText } from '../../table/journal/entry-text';
import { capitalised } from '../../table/log/phrases';

/** The small heading that says what kind of line this is, or who alone reads it. */
function captionOf(entry: Entry): [LucideIcon, string] | null {
  const kind = entry.kind === 'event' ? entry.event.type : entry.kind;
  if (kind === 'bought') return [TrendingUp, 'Experience'];
  if (kind === 'scoresChanged') return [Lock, 'Sheet'];
  if (entry.privateTo) return [Lock, capitalised(`${kind === 'clue' ? 'Clue ' : ''}${readerText(entry)}`)];
  if (kind === 'clue') return [Search, 'Clue'];
  if (kind === 'question') return [CircleHelp, 'Question'];
  return kind === 'gave' ? [Gift, 'Gift'] : null;
}

/** Something written or read out, or a piece of bookkeeping. */
export function PlainLine({ entry }: { entry: Entry }): ReactNode {
  const [Icon, caption] = captionOf(entry) ?? [];
  const passage = entry.kind === 'passage';
  const unsigned = passage || entry.kind === 'clue' || (entry.kind === 'event' && entry.event.type === 'question');
  const look = caption || passage || entry.kind === 'note' ? 'text-[0.875em]' : 'text-[0.8125em] text-soft';
  return (
    <>
      {Icon && (
        <span className="flex items-center gap-1 text-[0.8125em] font-semibold text-accent">
          <Icon aria-hidden className="size-[1em] shrink-0" />
          {caption}{' '}
        </span>
      )}
      <span
        className={`block whitespace-pre-wrap ${look} ${passage ? 'border-l-[3px] border-brass pl-2.5 italic' : ''} ${entry.struck ? 'line-through' : ''}`}
      >
        {!unsigned && <span className="title text-[1.1em]">{entry.name}</span>}
        {!unsigned && ' '}
        {gistOf(entry).what}
        {entry.struck && <span className="sr-only"> {outcomeOf(entry)}</span>}
      </span>
    </>
  );
}
