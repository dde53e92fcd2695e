import { type ReactNode, useEffect } from 'react';
import { Cues } from '../../store/device/cues';
import type { CommonAction } from '../../table/model/action';
import { Bar } from '../controls/Bar';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';
import { isFightCall } from '../fight/FightWatch';
import { titleOf } from '../sheet/OpenAction';
import { usePlace, useView } from '../table/open-table';

/** Brings what the GM asks of a player to a tab that has no tray. */
export function CallBar(): ReactNode {
  const cues = useStore(Cues);
  const view = useView();
  const { tab, layout, characterId, go } = usePlace();
  const open: readonly CommonAction[] = view.actions;
  const call = open.findLast(
    (each) => each.characterId === characterId && each.stage === 'set' && each.purpose.kind !== 'next',
  );
  // A fight sounds its own summons.
  const summons = call && !(view.fight && isFightCall(call)) ? call.id : null;
  useEffect(() => {
    if (summons) cues.summon();
  }, [summons, cues]);
  if (!call || layout !== 'phone' || tab === 'sheet' || tab === 'fight') return null;
  return (
    <Bar text={`The GM is waiting: ${titleOf(call, view)}`}>
      <Button className="button primary" onClick={() => go({ tab: 'sheet' })}>
        Answer
      </Button>
    </Bar>
  );
}
