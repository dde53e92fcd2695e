import type { ReactNode } from 'react';

/** A message across the screen, with what can be done about it. */
export function Bar({ text, urgent, children }: { text: string; urgent?: boolean; children?: ReactNode }): ReactNode {
  return (
    <div
      role={urgent ? 'alert' : 'status'}
      className={`paper flex shrink-0 flex-wrap items-center justify-end gap-x-2 gap-y-1 border-b-2 px-4 py-1.5 print:hidden ${urgent ? 'border-bad' : 'border-brass'}`}
    >
      <p className="line-clamp-4 flex-1 basis-44 text-sm">{text}</p>
      {children && <div className="flex min-w-0 flex-wrap justify-end gap-x-2 gap-y-1">{children}</div>}
    </div>
  );
}
