import { Check, Equal, Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Entry } from '../../table/entry';
import { outcomeOf } from '../../table/journal/entry-text';
import { isResult } from '../../table/model/entry';

const LOOKS = {
  success: [Check, 'text-good'],
  automatic: [Check, 'text-good'],
  failure: [X, 'text-bad'],
  stalemate: [Equal, 'text-soft'],
  struck: [Undo2, 'text-soft'],
} as const;

export function OutcomeTag({ entry, className = '' }: { entry: Entry; className?: string }): ReactNode {
  const outcome = entry.struck ? 'struck' : isResult(entry) && entry.outcome;
  if (!outcome) return null;
  const [Icon, colour] = LOOKS[outcome];
  return (
    <span className={`tag ${colour} ${className}`}>
      <Icon aria-hidden className="size-[1em]" strokeWidth={3} />
      {outcomeOf(entry)}
    </span>
  );
}
