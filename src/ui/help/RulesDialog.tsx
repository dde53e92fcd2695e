import { BookOpen, ChevronLeft } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { ViewContext } from '../table/open-table';
import { FullRules } from './FullRules';
import { HowToPlay } from './HowToPlay';

/** A ref for the button that heads the full rules. The focus brings the top of the page into view. */
const takeFocus = (holder: HTMLElement | null): void => holder?.querySelector('button')?.focus();

export function RulesDialog({ onClose }: Closable): ReactNode {
  const view = use(ViewContext);
  const [full, setFull] = useState(false);
  return view && !full ? (
    <Dialog title="How to play here" wide onClose={onClose}>
      <div className="space-y-2 max-sm:-m-2 sm:space-y-4">
        <HowToPlay view={view} />
        <Button className="button w-full" icon={BookOpen} onClick={() => setFull(true)}>
          Full rules
        </Button>
      </div>
    </Dialog>
  ) : (
    <Dialog title="Rules and rulings" wide onClose={onClose}>
      {view && (
        <p ref={takeFocus}>
          <Button icon={ChevronLeft} onClick={() => setFull(false)}>
            How to play here
          </Button>
        </p>
      )}
      <FullRules game={view?.game} />
    </Dialog>
  );
}
