import { ChevronDown } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button } from '../controls/Button';

/** A row of the table's own buttons, which ends in the one that opens `children`. */
export function More({ beside, children }: { beside: ReactNode; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  const rest = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (open) rest.current?.scrollIntoView({ block: 'nearest' });
  }, [open]);
  return (
    <div className="@container shrink-0 border-t bg-black/20 px-1.5 py-1">
      <div className="flex flex-wrap *:grow *:gap-1.5 *:border-transparent *:bg-transparent *:px-1.5 *:hover:bg-ink/8 @max-lg:[&>*:not(:last-child)>svg]:hidden">
        {beside}
        <Button className="button quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
          More <ChevronDown aria-hidden className={open ? 'rotate-180' : ''} />
        </Button>
      </div>
      {/* They stay in the page while it is shut, so that their shortcuts work. */}
      <div
        ref={rest}
        role="group"
        aria-label="More"
        data-tucked
        className={`scroll-mb-3 grid-cols-[repeat(auto-fill,minmax(min(10rem,100%),1fr))] gap-1 p-1.5 *:justify-start *:border-transparent ${open ? 'grid' : 'hidden'}`}
      >
        {children}
      </div>
    </div>
  );
}
