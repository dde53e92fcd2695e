import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/Button';

interface Props {
  Icon: LucideIcon;
  name: string;
  about: string;
  /** The way that suits most people. */
  leading?: boolean;
  onClick: () => unknown;
}

/** One of a few ways to go on, with a line on where it leads. */
export function WayButton({ Icon, name, about, leading, onClick }: Props): ReactNode {
  return (
    <Button
      className={`flex min-h-[44px] w-full items-center gap-3 rounded-xl border px-3 py-2.5 text-left hover:border-accent ${leading ? 'border-brass bg-brass/20' : 'bg-raised'}`}
      label={name}
      aria-description={about}
      once
      onClick={onClick}
    >
      <span className="felt grid size-10 shrink-0 place-items-center rounded-full cramped:hidden">
        <Icon aria-hidden className="text-accent" />
      </span>
      <span className="min-w-0 flex-1">
        <span className="title block text-lg">{name}</span>
        <span className="hint block leading-snug">{about}</span>
      </span>
      <ChevronRight aria-hidden className="text-soft cramped:hidden" />
    </Button>
  );
}
