import type { ReactNode } from 'react';
import { leadersOf } from '../../table/dice/model/contest';
import type { Entry } from '../../table/entry';
import { marksOf } from '../../table/journal/entry-details';
import { gistOf, outcomeOf, wordsOf } from '../../table/journal/entry-text';
import { isResult } from '../../table/model/entry';
import { Portrait } from '../table/Portrait';
import { SmallPieces } from './SmallPieces';
import { glanceOf } from './glance';

const TONES = { success: 'text-good', automatic: 'text-good', failure: 'text-bad', stalemate: 'text-ink' };

/** A contest is its winner's, once it has one. */
function faceOf(entry: Entry): { characterId: string | null; name: string } {
  const [winner, tied] = entry.kind === 'contest' && entry.outcome ? leadersOf(entry.contestants) : [];
  return winner && !tied ? winner : entry;
}

/** Who did what to whom, with the outcome always at the right. A screen reader gets it as one phrase. */
export function EntryLine({ entry }: { entry: Entry }): ReactNode {
  const { what, aside, outcome, figure } = glanceOf(entry);
  const gist = gistOf(entry);
  const marks = marksOf(entry).join(', ');
  const { characterId, name } = faceOf(entry);
  const tone = isResult(entry) && entry.outcome && !entry.struck ? `font-bold ${TONES[entry.outcome]}` : 'text-soft';
  return (
    <span className="block">
      <span className="sr-only">
        {[entry.name, gist.what, gist.value, marks, outcomeOf(entry)].filter(Boolean).join(' ')}{' '}
      </span>
      <span aria-hidden className="flex items-start gap-x-[0.6em] @max-[15.75em]:flex-col">
        <Portrait characterId={characterId} name={name} className="mt-[0.3em] text-[0.875em] @max-[15.75em]:hidden" />
        <span className={`min-w-0 flex-1 ${entry.struck ? '[filter:grayscale(1)]' : ''}`}>
          <span className={`block text-[0.875em] leading-[1.45] ${entry.struck ? 'text-soft line-through' : ''}`}>
            <span className="title text-[1.1em]">{entry.name}</span> {what}
          </span>
          <span className="flex flex-wrap items-center gap-[0.125em] *:nth-last-2:mr-1">
            <SmallPieces entry={entry} />
            <span className="text-[0.8125em] leading-snug text-soft empty:hidden">
              {[aside, marks].filter(Boolean).join(' · ')}
            </span>
          </span>
        </span>{' '}
        <span className="shrink-0 flex-wrap items-baseline gap-x-2 text-right @max-[15.75em]:flex @min-[15.75em]:max-w-[34%]">
          <span className={`block text-[0.875em] leading-[1.6] ${tone}`}>{outcome}</span>{' '}
          <span className="block text-[0.8125em] leading-snug text-soft">{figure}</span>
        </span>
      </span>{' '}
      {wordsOf(entry).map((words) => (
        <span key={words} className="block pl-[2.95em] text-[0.875em] text-soft italic @max-[15.75em]:pl-0">
          {words}{' '}
        </span>
      ))}
    </span>
  );
}

/** A note, or a piece of bookkeeping. */
export function PlainLine({ entry }: { entry: Entry }): ReactNode {
  const look = entry.kind === 'note' ? 'text-[0.875em]' : 'text-[0.8125em] text-soft';
  return (
    <span className={`block whitespace-pre-wrap ${look} ${entry.struck ? 'line-through' : ''}`}>
      <span className="title text-[1.1em]">{entry.name}</span> {gistOf(entry).what}
      {entry.struck && <span className="sr-only"> {outcomeOf(entry)}</span>}
    </span>
  );
}
