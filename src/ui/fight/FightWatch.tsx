import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { Cues } from '../../store/device/cues';
import { Device } from '../../store/device/device';
import type { CommonAction } from '../../table/model/action';
import { sameTurn } from '../../table/model/fight';
import { byId } from '../../table/model/ids';
import { controls } from '../../table/model/seat';
import type { View } from '../../table/view';
import type { FightView } from '../../table/views/fight';
import { useStore } from '../controls/stores';
import { usePlace, useView } from '../table/open-table';
import { turnText } from './turn-text';

/** A fight itself brings these to a player's attention. */
export function isFightCall({ purpose }: CommonAction): boolean {
  return purpose.kind === 'defence' || purpose.kind === 'contest';
}

/** Whose tray the GM needs: a discard, or a defence of this turn, that no player will make comes before the acting fighter. */
function neededBy(view: View, fight: FightView, seated: readonly string[]): string | undefined {
  const open: readonly CommonAction[] = view.actions;
  const owing =
    view.game === 'cards'
      ? view.hands.find(({ id, damage }) => damage > 0 && byId(fight.fighters, id) && !seated.includes(id))
      : undefined;
  const waiting = open.find(
    ({ purpose, turn, entering, characterId }) =>
      sameTurn(turn, fight) &&
      (purpose.kind === 'defence' ? !purpose.prompted : entering && !seated.includes(characterId ?? '')),
  );
  return owing?.id ?? waiting?.characterId ?? byId(fight.fighters, fight.turnId)?.characterId;
}

/** Keeps each seat's screen with the fight, and says whose turn it is. */
export function FightWatch({ fight }: { fight: FightView }): ReactNode {
  const device = useStore(Device);
  const cues = useStore(Cues);
  const view = useView();
  const place = usePlace();
  const { seat, gm } = view;
  const open: readonly CommonAction[] = view.actions;
  const needed = gm ? neededBy(view, fight, device.seatedAt(view.id)) : undefined;
  const defence = gm ? undefined : open.find(isFightCall);
  const turn = `Round ${fight.round}: ${turnText(fight, seat)}`;
  const gmTurn = gm && turn;
  const summons = !gm && (defence?.id ?? (controls(seat, fight.turnId) && turn));

  const follow = useEffectEvent((toBoard: boolean) => {
    const tab = toBoard && place.layout !== 'wide' ? 'fight' : place.tab;
    const characterId = needed ?? place.characterId ?? undefined;
    // Nothing takes the screen from someone who is typing.
    const typing = place.tab === 'edit' || document.activeElement?.matches('textarea, main input');
    if (!typing && (tab !== place.tab || characterId !== place.characterId))
      place.go({ tab, characterId, replace: true });
  });
  const seen = useRef<string>(undefined);
  useEffect(() => {
    follow(seen.current !== fight.id);
    seen.current = fight.id;
  }, [fight.id, needed, gmTurn]);
  useEffect(() => {
    if (!summons) return;
    cues.summon();
    follow(true);
  }, [summons, cues]);

  return (
    <p role="status" aria-label="Turn" className="sr-only">
      {turn}
    </p>
  );
}
