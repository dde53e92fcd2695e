import { Crown, type LucideIcon, ScrollText, Swords, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tab } from '../../store/device/route';
import { Button } from '../controls/Button';
import { usePlace, useView } from '../table/open-table';

export function Tabs(): ReactNode {
  const { gm, actions, fight } = useView();
  const { tab, go } = usePlace();
  const declared = actions.filter(({ stage, words }) => stage === 'declared' && words !== '').length;
  const button = (to: Tab, icon: LucideIcon, text: string, count: number = 0): ReactNode => (
    <Button
      icon={icon}
      aria-current={to === (tab === 'edit' ? 'sheet' : tab) ? 'page' : undefined}
      className="-mt-px flex min-h-[48px] flex-1 items-center justify-center gap-[8px] whitespace-nowrap cramped:[&>svg]:hidden border-t-2 border-transparent text-sm font-medium text-soft -outline-offset-4 aria-[current]:border-brass aria-[current]:text-accent"
      onClick={() => go({ tab: to })}
    >
      {text}
      {count > 0 && (
        <span className="rounded-full bg-brass px-1.5 text-xs leading-5 font-bold text-brass-ink">
          {count}
          <span className="sr-only"> waiting</span>
        </span>
      )}
    </Button>
  );
  return (
    <nav aria-label="Table" className="felt flex shrink-0 border-t pb-[env(safe-area-inset-bottom)] print:hidden">
      {button('sheet', UserRound, 'Sheet')}
      {fight && button('fight', Swords, 'Fight')}
      {gm && button('gm', Crown, 'GM', declared)}
      {button('log', ScrollText, 'Log')}
    </nav>
  );
}
