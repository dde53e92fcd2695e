import { Pencil } from 'lucide-react';
import { type ComponentType, memo, type ReactNode, useState } from 'react';
import { isStaged } from '../../store/table/log-window';
import { OpenTable } from '../../store/table/open-table';
import type { Entry } from '../../table/entry';
import { stepsOf } from '../../table/journal/entry-details';
import { gistOf } from '../../table/journal/entry-text';
import { isResult } from '../../table/model/entry';
import { mayCorrect } from '../../table/model/writing';
import { Button } from '../controls/Button';
import { timeOf } from '../controls/dates';
import { useSelect } from '../controls/stores';
import { EntryLine, MemberLine } from './EntryLine';
import { PlainLine } from './PlainLine';
import { ScoreLine } from './ScoreLine';
import { StepsUsed } from './StepsUsed';

interface Props {
  entry: Entry;
  /** Given for a line of a group test: what its heading says that they all tested. */
  groupTested?: string;
  /** Buttons for an opened entry. */
  Actions?: ComponentType<{ entry: Entry }>;
  onCorrect: (entry: Entry) => void;
}

/** One line an entry. A roll or a play opens to every step. */
export const EntryRow = memo(function EntryRow({ entry, groupTested, Actions, onCorrect }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const seat = useSelect(OpenTable, ({ view }) => view?.seat);
  const pencil = seat && mayCorrect(seat, entry) && (
    <Button
      className="button quiet shrink-0"
      icon={Pencil}
      label={`Correct ${entry.kind}`}
      onClick={() => onCorrect(entry)}
    />
  );
  if (entry.kind === 'event' && entry.event.type === 'round')
    return (
      <h3 className="title border-b bg-brass/15 py-1 text-center text-[0.875em] text-accent">{gistOf(entry).what}</h3>
    );
  if (entry.kind === 'event' && entry.event.type === 'scoresChanged')
    return <ScoreLine entry={entry} stands={!entry.struck && entry.event.differences.length > 0} />;
  if (entry.kind === 'scene')
    return (
      <div className="flex items-center border-b bg-brass/15 px-1.5">
        <h3
          className={`title min-w-0 flex-1 px-2.5 py-2 text-center text-[1.125em] text-accent ${pencil ? 'ml-11' : ''}`}
        >
          {entry.text}
        </h3>
        {pencil}
      </div>
    );
  if ('text' in entry || !(isStaged(entry) || Actions))
    return (
      <div className={`flex items-start border-b px-1.5 ${entry.privateTo ? 'bg-ink/5' : ''}`}>
        <p className="min-w-0 flex-1 p-2.5">
          <PlainLine entry={entry} />
        </p>
        {pencil}
      </div>
    );
  const inGroup = groupTested !== undefined;
  const Line = isStaged(entry) ? EntryLine : PlainLine;
  return (
    <div className={inGroup ? '-mx-3.5' : 'border-b'}>
      <Button
        className={`block min-h-[44px] w-full px-3.5 text-left -outline-offset-2 hover:bg-ink/5 ${inGroup ? 'py-1' : 'py-2'}`}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {inGroup ? <MemberLine entry={entry} groupTested={groupTested} /> : <Line entry={entry} />}
      </Button>
      {open && (
        <div className="mx-3.5 mt-1 mb-3 space-y-1 border-l-2 border-brass pl-3 text-sm">
          {entry.kind === 'roll' && <StepsUsed entry={entry} />}
          {stepsOf(entry).map((step, index) => (
            <p key={index}>{step}</p>
          ))}
          <p className="text-xs text-soft">{timeOf(entry.at)}</p>
          {Actions && <Actions entry={entry} />}
          {seat?.role === 'gm' && isResult(entry) && entry.narration && !entry.struck && (
            <Button icon={Pencil} onClick={() => onCorrect(entry)}>
              Correct narration
            </Button>
          )}
        </div>
      )}
    </div>
  );
});
