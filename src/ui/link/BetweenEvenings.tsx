import type { ReactNode } from 'react';
import { Joining, type Rest } from '../../store/link/joining';
import { OpenTable } from '../../store/table/open-table';
import { counted } from '../../table/log/phrases';
import { Bar } from '../controls/Bar';
import { dayOf } from '../controls/dates';
import { type Closable, Dialog } from '../controls/Dialog';
import { Opener } from '../controls/Opener';
import { useSelect } from '../controls/stores';
import { Recap } from '../stage/Recap';
import { Relink } from './DirectReply';

/** Opens Join a table, which takes an invite of either kind. The seat is found in this copy of the app, wherever the invite was made. */
export function ScanInvite(): ReactNode {
  return (
    <a className="button" href="#/join">
      Scan the invite
    </a>
  );
}

function RestDialog({ rest, direct, onClose }: Closable & { rest: Rest; direct: boolean }): ReactNode {
  const travelled = useSelect(Joining, (state) => state.travelled);
  return (
    <Dialog title="Between evenings" onClose={onClose}>
      {rest.recap && (
        <div className="felt rounded-xl">
          <Recap entry={rest.recap} />
        </div>
      )}
      <p>This device holds your sheet, your handouts and the recent log. You can edit, and spend experience.</p>
      <p>
        {travelled && 'The GM has moved the table to another device. '}
        {direct
          ? 'Next time, ask the GM for a new code to link directly.'
          : 'This page rejoins when the GM opens the table. If it does not, scan their invite again.'}{' '}
        Your seat and your changes are kept.
      </p>
      <div className="grid">
        <ScanInvite />
      </div>
    </Dialog>
  );
}

export function BetweenEvenings({ rest, direct }: { rest: Rest; direct: boolean }): ReactNode {
  const waiting = useSelect(Joining, ({ guest }) => guest?.waitingEdits ?? 0);
  const travelled = useSelect(Joining, (state) => state.travelled);
  const hasSheet = useSelect(OpenTable, ({ view }) => view?.seat.role === 'player' && view.seat.characterId !== null);
  const changes = waiting === 0 ? 'Changes go' : `${counted(waiting, 'change')} ${waiting === 1 ? 'goes' : 'go'}`;
  const text = [
    rest.lastMet === null ? 'The table is not meeting now.' : `The table last met on ${dayOf(rest.lastMet)}.`,
    travelled && 'It has moved to another device.',
    hasSheet && `${changes} to the GM next time.`,
  ];
  return (
    <Bar text={text.filter(Boolean).join(' ')}>
      <Opener className="button quiet px-2" opens={(onClose) => <RestDialog {...{ rest, direct, onClose }} />}>
        {rest.recap ? 'Recap' : 'Details'}
      </Opener>
      {direct ? <Relink /> : travelled && <ScanInvite />}
    </Bar>
  );
}
