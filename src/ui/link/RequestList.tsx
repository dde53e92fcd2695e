import type { ReactNode } from 'react';
import { SCREEN_NAME } from '../../store/library/joined';
import { type Guest, Hosting, type Introduction } from '../../store/link/hosting';
import { SeatList } from '../../store/link/seat-list';
import { OpenTable } from '../../store/table/open-table';
import { sameName } from '../../table/log/fold';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Bar } from '../controls/Bar';
import { Button } from '../controls/Button';
import { Layers } from '../controls/layers';
import { useSelect, useStore } from '../controls/stores';
import { DirectCutOff } from './DirectCutOff';
import { OtherDevice } from './OtherDevice';
import { RelayTrouble } from './RelayTrouble';

/** A browser's storage is per address, so a player who returns at a new address can be recognised only by name. */
function useFormerSeats({ name, screen }: Introduction): { seat: Guest; character: string }[] {
  const { seating, connectedTokens } = useSelect(Hosting, (state) => state);
  const roster = useSelect(OpenTable, ({ view }) => view?.roster) ?? [];
  return (seating?.guests ?? []).flatMap((seat) => {
    const member = byId(roster, seat.characterId);
    if (screen || !member || connectedTokens.includes(seat.token)) return [];
    const names = [seat.name, member.name].flatMap((each) => [each, each.split(' ')[0] ?? '']);
    return names.some((each) => sameName(each, name)) ? [{ seat, character: nameOf(member) }] : [];
  });
}

function requestText(guest: Introduction): string {
  if (!guest.screen) return `${nameOf(guest)} asks to join.`;
  return `${guest.name === SCREEN_NAME ? 'A device' : nameOf(guest)} asks to join as the shared screen.`;
}

function Request({ guest }: { guest: Introduction }): ReactNode {
  const seats = useStore(SeatList);
  const former = useFormerSeats(guest);
  return (
    <Bar text={requestText(guest)}>
      {former.map(({ seat, character }) => (
        <Button key={seat.id} className="button primary max-w-full" once onClick={() => seats.admitAs(guest, seat)}>
          <span className="truncate">Admit as {character}</span>
        </Button>
      ))}
      <Button className={former.length > 0 ? 'button' : 'button primary'} once onClick={() => seats.admit(guest)}>
        Admit
      </Button>
      <Button once onClick={() => seats.turnAway(guest.token)}>
        Decline
      </Button>
    </Bar>
  );
}

export function RequestList(): ReactNode {
  return useSelect(Hosting, (state) => state.waiting).map((guest) => <Request key={guest.token} guest={guest} />);
}

/** Who is asking to join, or why nobody can. The invite dialog shows the same while it is open. */
export function Requests(): ReactNode {
  const covered = useSelect(Layers, ({ open }) => open.length > 0);
  return (
    <div className="max-h-[30dvh] shrink-0 overflow-y-auto">
      {!covered && (
        <>
          <OtherDevice />
          <RelayTrouble />
          <DirectCutOff />
          <RequestList />
        </>
      )}
    </div>
  );
}
