import { ChevronLeft, ChevronRight, Hourglass } from 'lucide-react';
import { type ReactNode, useCallback, useLayoutEffect, useRef } from 'react';
import { Attacks } from '../../store/play/attacks';
import { Fights } from '../../store/play/fights';
import { controls } from '../../table/model/seat';
import { canDelay, type FightView } from '../../table/views/fight';
import { Button } from '../controls/Button';
import { Explain } from '../controls/Explain';
import { StandsFor } from '../controls/StandsFor';
import { useStore } from '../controls/stores';
import { useGameScreens } from '../game/screens';
import { usePlace, useView } from '../table/open-table';
import { Fighters } from './Fighters';
import { turnText } from './turn-text';
import { useAiming } from './use-aiming';

function TurnButtons({ fight, onLeave }: { fight: FightView; onLeave: () => void }): ReactNode {
  const fights = useStore(Fights);
  const { gm, seat } = useView();
  const next = (): Promise<boolean> => {
    onLeave();
    return fights.nextTurn(fight);
  };
  return (
    <StandsFor meaning={`${fight.round} ${fight.turnId ?? ''}`}>
      {gm && (
        <Button
          className="button quiet shrink-0"
          icon={ChevronLeft}
          label="Previous turn"
          inactive={!gm.hasPreviousTurn}
          once
          onClick={() => fights.previousTurn(fight)}
        />
      )}
      {controls(seat, fight.turnId) && (
        <Button
          className="button quiet shrink-0"
          icon={Hourglass}
          label="Delay"
          title="Delay: go last in the order"
          inactive={!canDelay(fight)}
          once
          onClick={() => fights.delay(fight)}
        />
      )}
      {controls(seat, fight.turnId) && (
        <Button className="button shrink-0 gap-1 border-brass pr-2" shortcut="t" once onClick={next}>
          Next turn <ChevronRight aria-hidden />
        </Button>
      )}
    </StandsFor>
  );
}

/** A fighter's card is one button, so the marks on it are explained beside the cards. */
function MarkHelp(): ReactNode {
  const view = useView();
  const marked = view.game === 'dice' ? view.openings.length > 0 : view.hands.some(({ damage }) => damage > 0);
  return marked && <Explain term={view.game === 'dice' ? 'Opening' : 'Owes'} className="hint shrink-0 px-2" />;
}

/** The round, the turn and a button for each fighter: a row across a wide screen, and a tab of its own on any other. */
export function Board({ fight, children }: { fight: FightView; children?: ReactNode }): ReactNode {
  const attacks = useStore(Attacks);
  const { seat } = useView();
  const { RoundCard } = useGameScreens();
  const wide = usePlace().layout === 'wide';
  const { tray, targets } = useAiming();
  // The cards are not drawn again for each change of tray.
  const latest = useRef(tray);
  useLayoutEffect(() => void (latest.current = tray));
  const onTap = useCallback((id: string) => latest.current && attacks.toggleTarget(latest.current, id), [attacks]);
  const heading = (
    <h2 className={`title min-w-0 flex-1 cramped:basis-full ${wide ? 'flex items-baseline gap-3' : ''}`}>
      <span className="block text-xl text-accent">Round {fight.round}</span>{' '}
      <span className="block truncate text-sm">{turnText(fight, seat)}</span>
    </h2>
  );
  const buttons = <TurnButtons fight={fight} onLeave={() => tray && attacks.clearTargets(tray)} />;
  return wide ? (
    <div
      role="group"
      aria-label="Fight"
      data-uncovered
      className="felt mx-3 mt-3 shrink-0 rounded-xl px-3 shadow-md print:hidden"
    >
      <div className="flex min-h-11 items-center gap-1 pt-1 pl-1">
        {heading}
        <MarkHelp />
        {RoundCard && <RoundCard />}
        {children}
        {buttons}
      </div>
      <Fighters
        {...{ fight, targets, onTap }}
        className="max-h-[26dvh] grid-cols-[repeat(auto-fit,minmax(6rem,1fr))] overflow-y-auto px-1 pb-2 *:max-w-60"
      />
    </div>
  ) : (
    <div
      role="group"
      aria-label="Fight"
      data-uncovered
      className="felt flex min-h-0 flex-1 flex-col overflow-y-auto print:hidden"
    >
      <div className="flex shrink-0 flex-wrap items-center justify-end gap-1 border-b px-3 py-1">
        {heading}
        {buttons}
      </div>
      {/* Where there is no room for a row of fighters under the heading, the heading scrolls away too. */}
      <div className="min-h-20 flex-1 overflow-y-auto px-3 pb-3">
        <Fighters
          {...{ fight, targets, onTap }}
          className="grid-cols-[repeat(auto-fill,minmax(min(6.25rem,100%),1fr))]"
        />
        <div className="mt-1 flex flex-wrap items-center justify-between gap-x-2 empty:hidden">
          {RoundCard && <RoundCard />}
          <MarkHelp />
        </div>
        <div className="mt-3 flex flex-wrap gap-1.5 *:grow empty:hidden">{children}</div>
      </div>
    </div>
  );
}
