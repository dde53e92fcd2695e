import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Guest, Hosting } from '../../store/link/hosting';
import { SeatList } from '../../store/link/seat-list';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { Section } from '../controls/Section';
import { optionsOf, Select } from '../controls/Select';
import { useSelect, useStore } from '../controls/stores';
import { useView } from '../table/open-table';

function GuestRow({ guest, connected }: { guest: Guest; connected: boolean }): ReactNode {
  const seats = useStore(SeatList);
  const players = useView().roster.filter(({ npc }) => !npc);
  const name = nameOf(guest);
  return (
    <li className="flex flex-wrap items-center justify-end gap-2">
      <p className="min-w-0 flex-1 basis-20">
        <span className="title block truncate">{name}</span>{' '}
        <span className={`text-xs ${connected ? 'text-good' : 'text-soft'}`}>{connected ? 'Connected' : 'Away'}</span>
      </p>
      {guest.screen ? (
        <span className="hint">Shared screen</span>
      ) : (
        <Select
          bare
          className="w-40"
          label={`Character of ${name}`}
          value={byId(players, guest.characterId)?.id ?? null}
          options={[[null, 'No character'], ...optionsOf(players)]}
          onChange={(id) => seats.assign(guest.id, id)}
        />
      )}
      <Button
        className="button quiet"
        icon={Trash2}
        label={`Remove ${name}`}
        once
        onClick={() => seats.remove(guest)}
      />
    </li>
  );
}

export function Seats(): ReactNode {
  const { seating, connectedTokens } = useSelect(Hosting, (state) => state);
  const guests = seating?.guests.filter(({ left }) => !left) ?? [];
  if (guests.length === 0) return null;
  return (
    <Section title="Seats">
      <ul aria-label="Seats" className="space-y-2">
        {guests.map((guest) => (
          <GuestRow key={guest.id} guest={guest} connected={connectedTokens.includes(guest.token)} />
        ))}
      </ul>
    </Section>
  );
}
