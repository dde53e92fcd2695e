import type { ReactNode } from 'react';
import { leadersOf } from '../../table/dice/model/contest';
import type { Entry } from '../../table/entry';
import { marksOf } from '../../table/journal/entry-details';
import { gistOf, outcomeOf, wordsOf } from '../../table/journal/entry-text';
import { filledText, testedIn } from '../../table/journal/group-test';
import { isResult } from '../../table/model/entry';
import { Portrait } from '../table/Portrait';
import { SmallPieces } from './SmallPieces';
import { glanceOf } from './glance';

const TONES = { success: 'text-good', automatic: 'text-good', failure: 'text-bad', stalemate: 'text-ink' };

/** A contest is its winner's, once it has one. A defence is named for the attacker, so it must not show the hero's picture. */
function faceOf(entry: Entry): { characterId: string | null; name: string } {
  if (entry.kind === 'play' && entry.attack?.defended) return { characterId: null, name: entry.name };
  const [winner, tied] = entry.kind === 'contest' && entry.outcome ? leadersOf(entry.contestants) : [];
  return winner && !tied ? winner : entry;
}

function toneOf(entry: Entry): string {
  return isResult(entry) && entry.outcome && !entry.struck ? `font-bold ${TONES[entry.outcome]}` : 'text-soft';
}

/** Who did what to whom, with the outcome always at the right. A screen reader gets it as one phrase. */
export function EntryLine({ entry }: { entry: Entry }): ReactNode {
  const { what, aside, outcome, figure } = glanceOf(entry);
  const gist = gistOf(entry);
  const marks = marksOf(entry).join(', ');
  const { characterId, name } = faceOf(entry);
  const filled = filledText([entry]);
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
          <span className={`block text-[0.875em] leading-[1.6] ${toneOf(entry)}`}>{outcome}</span>{' '}
          <span className="block text-[0.8125em] leading-snug text-soft">{figure}</span>
        </span>
      </span>{' '}
      {wordsOf(entry).map((words) => (
        <span key={words} className="block pl-[2.95em] text-[0.875em] text-soft italic @max-[15.75em]:pl-0">
          {words}{' '}
        </span>
      ))}
      {filled && <span className="block pl-[3.2em] text-[0.8125em] text-soft @max-[15.75em]:pl-0">{filled}</span>}
    </span>
  );
}

/** One character's result in a group test. It leaves out what the group's heading has said. */
export function MemberLine({ entry, groupTested }: { entry: Entry; groupTested: string }): ReactNode {
  const { outcome } = glanceOf(entry);
  const figure = entry.kind === 'roll' ? entry.side.value : entry.kind === 'play' && entry.total;
  const gist = gistOf(entry);
  const aside = [testedIn(entry) !== groupTested && testedIn(entry), ...marksOf(entry)].filter(Boolean).join(' · ');
  return (
    <span className="block text-[0.875em]">
      <span className="sr-only">
        {[entry.name, gist.what, gist.value, ...marksOf(entry), outcome].filter(Boolean).join(' ')}{' '}
      </span>
      <span aria-hidden className="flex flex-wrap items-center gap-x-[0.7em]">
        <Portrait characterId={entry.characterId} name={entry.name} className="@max-[18em]:hidden" />
        <span className={`min-w-0 flex-1 basis-[4em] leading-tight ${entry.struck ? 'text-soft line-through' : ''}`}>
          <span>{entry.name}</span> <span className="text-soft">{aside}</span>
        </span>{' '}
        <span className={entry.struck ? 'text-soft line-through' : ''}>{figure}</span>{' '}
        <span className={`min-w-[3.9em] text-right ${toneOf(entry)}`}>{outcome}</span>
      </span>{' '}
      {isResult(entry) && entry.narration && (
        <span className="block pl-[2.95em] text-soft italic @max-[18em]:pl-0">{wordsOf(entry).at(-1)} </span>
      )}
    </span>
  );
}
