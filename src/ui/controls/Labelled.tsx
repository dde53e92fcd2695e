import { type ReactNode, useId } from 'react';

export interface LabelProps {
  label: string;
  /** The label is for screen readers only. */
  bare?: boolean;
  className?: string;
}

export function Labelled({
  label,
  bare,
  className = '',
  children,
}: LabelProps & { children: (id: string) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={`relative min-w-0 ${className}`}>
      <label htmlFor={id} className={bare ? 'sr-only' : 'hint mb-1 block truncate'}>
        {label}
      </label>
      {children(id)}
    </div>
  );
}
