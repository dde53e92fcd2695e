import { type ReactNode, useId } from 'react';
import { Explain } from './Explain';
import type { Term } from './explanations';

export interface LabelProps {
  label: string;
  /** The label is for screen readers only. */
  bare?: boolean;
  /** A tap on the label explains this word. */
  term?: Term;
  className?: string;
}

export function Labelled({
  label,
  bare,
  term,
  className = '',
  children,
}: LabelProps & { children: (id: string) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={`relative min-w-0 ${className}`}>
      {term && <Explain term={term} says={label} className="hint -mt-2" />}
      <label htmlFor={id} className={(bare ?? term) ? 'sr-only' : 'hint mb-1 block truncate'}>
        {label}
      </label>
      {children(id)}
    </div>
  );
}
