import type { ReactNode } from 'react';

/** A screen that has one thing to say. */
export function Notice({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <main className="felt lamplit relative flex flex-1 overflow-y-auto p-5">
      <div className="m-auto w-full max-w-md space-y-5 text-center">
        <h1 className="title text-3xl">{title}</h1>
        {children}
      </div>
    </main>
  );
}
