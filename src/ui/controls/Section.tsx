import type { ReactNode } from 'react';

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="space-y-2">
      <h3 className="eyebrow flex items-center gap-3 after:flex-1 after:border-t after:border-line">{title}</h3>
      {children}
    </section>
  );
}
