import { type ReactNode, useEffect, useState } from 'react';
import { Route, Switch } from 'wouter';
import { tablePath } from '../../store/address';
import { type Handover, setDevice } from '../../store/device';
import { dismissToast } from '../../store/notices';
import { openTable } from '../../store/session';
import { useTable } from '../../store/hooks';
import { Button } from '../controls/Button';
import { Notice } from '../controls/Notice';
import { goTo } from '../routes';
import { TableScreen } from './TableScreen';

/** A cover screen, one player's seat alone, and the cover again. */
export function HandedOver({ handover }: { handover: Handover }): ReactNode {
  const { tableId, characterId, name, step } = handover;
  const [missing, setMissing] = useState(false);
  const view = useTable((table) => table.view);
  useEffect(() => {
    dismissToast();
    void openTable(tableId, step === 'playing' ? { role: 'player', characterId } : null).then((opened) =>
      setMissing(!opened),
    );
  }, [tableId, characterId, step]);

  const takeBack = (): void => {
    goTo(tablePath(tableId, `/gm/${characterId}`), true);
    setDevice({ handover: null });
  };
  if (step === 'playing' && !missing) {
    if (view?.seat.role !== 'player') return <div className="felt flex-1" />;
    return (
      <Switch>
        <Route path={tablePath(tableId)} nest>
          <TableScreen view={view} />
        </Route>
        <Route>
          <TableScreen view={view} />
        </Route>
      </Switch>
    );
  }
  const toPlayer = step === 'toPlayer';
  return (
    <Notice title={toPlayer ? `Pass this to ${name}` : 'Pass this back to the GM'}>
      <p className="text-soft">Nothing secret is on the screen.</p>
      <div className="grid gap-3">
        <Button
          className={toPlayer ? 'button primary main' : 'button quiet order-last'}
          onClick={() => setDevice({ handover: { ...handover, step: 'playing' } })}
        >
          <span className="truncate">I am {name}</span>
        </Button>
        <Button className={toPlayer ? 'button quiet' : 'button primary main'} onClick={takeBack}>
          I am the GM
        </Button>
      </div>
    </Notice>
  );
}
