import type { ReactNode } from 'react';
import { Explain } from './Explain';
import type { Term } from './explanations';

/** `term` is a word of the game that is explained beside the title. */
export function Section({ title, term, children }: { title: string; term?: Term; children: ReactNode }): ReactNode {
  const heading = (
    <h3 className="eyebrow flex grow items-center gap-3 after:flex-1 after:border-t after:border-line">{title}</h3>
  );
  return (
    <section className="space-y-2">
      {term ? (
        <div className="mb-0 flex flex-wrap items-center gap-x-3 print:mb-2">
          {heading}
          <Explain term={term} className="hint print:hidden" />
        </div>
      ) : (
        heading
      )}
      {children}
    </section>
  );
}
