import type { ReactNode } from 'react';

interface Props {
  text: string;
  urgent?: boolean;
  /** On a phone the text takes the whole width, and the buttons go under it. */
  long?: boolean;
  children?: ReactNode;
}

/** A message across the screen, with what can be done about it. */
export function Bar({ text, urgent, long, children }: Props): ReactNode {
  return (
    <div
      role={urgent ? 'alert' : 'status'}
      className={`paper flex shrink-0 flex-wrap items-center justify-end gap-x-2 gap-y-1 border-b-2 px-4 py-1.5 print:hidden ${urgent ? 'border-bad' : 'border-brass'}`}
    >
      <p className={`line-clamp-4 flex-1 text-sm ${long ? 'basis-80' : 'basis-44'}`}>{text}</p>
      {children && <div className="flex min-w-0 flex-wrap justify-end gap-x-2 gap-y-1">{children}</div>}
    </div>
  );
}
