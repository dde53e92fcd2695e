import type { ReactNode } from 'react';
import rules from '../../../docs/rules.md';
import { type Closable, Dialog } from '../controls/Dialog';
import { NineSteps } from './NineSteps';

/** The page's one picture is drawn here afresh, so that it fits any screen. */
const [BEFORE = '', AFTER = ''] = rules.split(/<p><img .*?<\/p>/);

export function RulesDialog({ onClose }: Closable): ReactNode {
  return (
    <Dialog title="Rules and rulings" wide onClose={onClose}>
      {/* The project's own page, turned into HTML by the build. */}
      <article tabIndex={0} aria-label="Rules" className="space-y-4 outline-offset-8">
        <div className="prose" dangerouslySetInnerHTML={{ __html: BEFORE }} />
        <NineSteps />
        <div className="prose" dangerouslySetInnerHTML={{ __html: AFTER }} />
      </article>
    </Dialog>
  );
}
