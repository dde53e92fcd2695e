import { BookOpen, Crown, type LucideIcon, ScrollText, Swords, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tab } from '../../store/device/route';
import { Button } from '../controls/Button';
import { usePlace, useView } from '../table/open-table';

/** On a wide screen they head the left column, since all else is in view. On any other they are at the foot. */
export function Tabs(): ReactNode {
  const { gm, actions, fight } = useView();
  const { tab, layout, go } = usePlace();
  const wide = layout === 'wide';
  const current = tab === 'edit' || (wide && tab !== 'scene') ? 'sheet' : tab;
  const declared = actions.filter(({ stage, words }) => stage === 'declared' && words !== '').length;
  const button = (to: Tab, icon: LucideIcon, text: string, count: number = 0): ReactNode => (
    <Button
      icon={icon}
      aria-current={to === current ? 'page' : undefined}
      className={`flex flex-1 items-center justify-center border-transparent font-medium whitespace-nowrap text-soft -outline-offset-4 aria-[current]:border-brass aria-[current]:text-accent cramped:[&>svg]:hidden ${wide ? '-mb-px min-h-[44px] gap-2 border-b-2 text-sm' : 'relative -mt-px min-h-[48px] border-t-2 text-sm sm:max-lg:text-xs lg:gap-2 max-lg:flex-col max-sm:text-xs'}`}
      onClick={() => go({ tab: to })}
    >
      {text}
      {count > 0 && (
        <span className="absolute top-0.5 left-[calc(50%+0.75rem)] lg:static rounded-full bg-brass px-1.5 text-xs leading-5 font-bold text-brass-ink">
          {count}
          <span className="sr-only"> waiting</span>
        </span>
      )}
    </Button>
  );
  if (wide)
    return (
      <nav aria-label="Table" className="flex shrink-0 border-b print:hidden">
        {button('scene', BookOpen, 'Scene')}
        {button('sheet', UserRound, 'Sheet')}
      </nav>
    );
  return (
    <nav aria-label="Table" className="felt flex shrink-0 border-t pb-[env(safe-area-inset-bottom)] print:hidden">
      {gm && button('scene', BookOpen, 'Scene')}
      {button('sheet', UserRound, 'Sheet')}
      {fight && button('fight', Swords, 'Fight')}
      {gm && button('gm', Crown, 'GM', declared)}
      {button('log', ScrollText, 'Log')}
    </nav>
  );
}
