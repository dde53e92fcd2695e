import type { ReactNode } from 'react';
import rules from '../../../docs/rules.md';
import { type Closable, Dialog } from '../controls/Dialog';

export function RulesDialog({ onClose }: Closable): ReactNode {
  return (
    <Dialog title="Rules and rulings" wide onClose={onClose}>
      {/* The project's own page, turned into HTML by the build. */}
      <article
        tabIndex={0}
        aria-label="Rules"
        className="prose outline-offset-8"
        dangerouslySetInnerHTML={{ __html: rules }}
      />
    </Dialog>
  );
}
