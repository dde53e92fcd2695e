import type { ReactNode } from 'react';
import type { Entry } from '../../table/entry';
import { gistOf, wordsOf } from '../../table/journal/entry-text';

/** How a drafted recap begins a scene's line. */
const SCENE = /^Scene: /;

/** Where the last session left off. */
export function Recap({ entry }: { entry: Extract<Entry, { kind: 'recap' }> }): ReactNode {
  // The text lacks this line if it was too long for it, or if the GM has since taken it out.
  const saysEarnings = entry.text.includes(`earned ${entry.experience} experience`);
  const rewards = gistOf(saysEarnings ? { ...entry, experience: 0 } : entry).value;
  return (
    <article
      aria-label="Recap"
      tabIndex={0}
      className="my-auto flex max-h-[30dvh] flex-col overflow-y-auto px-4 py-2 text-center -outline-offset-2"
    >
      <div className="m-auto max-w-prose space-y-1">
        <h2 className="title text-[1.25em] text-accent">Last time, in session {entry.session}</h2>
        {wordsOf(entry).map((line, index) => (
          <p key={index} className={SCENE.test(line) ? 'title pt-1' : 'text-[0.875em]'}>
            {line.replace(SCENE, '')}
          </p>
        ))}
        {rewards && <p className="text-[0.875em] text-soft first-letter:uppercase">{rewards}</p>}
      </div>
    </article>
  );
}
