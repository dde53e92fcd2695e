import { ChevronLeft, ChevronRight, Hourglass } from 'lucide-react';
import { type ReactNode, useCallback, useLayoutEffect, useRef } from 'react';
import { Attacks } from '../../store/play/attacks';
import { Fights } from '../../store/play/fights';
import { controls } from '../../table/model/seat';
import { canDelay, type FightView } from '../../table/views/fight';
import { Button } from '../controls/Button';
import { StandsFor } from '../controls/StandsFor';
import { useStore } from '../controls/stores';
import { useGameScreens } from '../game/screens';
import { usePlace, useView } from '../table/open-table';
import { Fighters, turnText } from './Fighters';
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
    <h2 className="title min-w-0 flex-1 cramped:basis-full">
      <span className="block text-xl text-accent">Round {fight.round}</span>{' '}
      <span className="line-clamp-2 text-sm">{turnText(fight, seat)}</span>
    </h2>
  );
  const buttons = <TurnButtons fight={fight} onLeave={() => tray && attacks.clearTargets(tray)} />;
  return wide ? (
    <div
      role="group"
      aria-label="Fight"
      className="felt mx-3 mt-3 flex shrink-0 items-center gap-3 rounded-xl px-4 shadow-md print:hidden"
    >
      <div className="flex w-28 shrink-0">{heading}</div>
      {RoundCard && <RoundCard />}
      <Fighters
        {...{ fight, targets, onTap }}
        className="max-h-[30dvh] min-w-0 flex-1 grid-cols-[repeat(auto-fit,minmax(9.25rem,1fr))] *:max-w-60 overflow-y-auto px-1 pb-3"
      />
      <div className="grid shrink-0 gap-1 py-2">
        <div className="flex justify-end">{buttons}</div>
        <div className="flex justify-end empty:hidden">{children}</div>
      </div>
    </div>
  ) : (
    <div role="group" aria-label="Fight" className="felt flex min-h-0 flex-1 flex-col overflow-y-auto print:hidden">
      <div className="flex shrink-0 flex-wrap items-center justify-end gap-1 border-b px-3 py-1">
        {heading}
        {RoundCard && <RoundCard />}
        {buttons}
      </div>
      {/* Where there is no room for a row of fighters under the heading, the heading scrolls away too. */}
      <div className="min-h-20 flex-1 overflow-y-auto px-3 pb-3">
        <Fighters
          {...{ fight, targets, onTap }}
          className="grid-cols-[repeat(auto-fill,minmax(min(9.25rem,100%),1fr))]"
        />
        <div className="mt-3 flex flex-wrap gap-1.5 *:grow empty:hidden">{children}</div>
      </div>
    </div>
  );
}
