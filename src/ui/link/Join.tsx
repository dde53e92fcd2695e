import { type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import { deviceStore } from '../../store/device';
import { useTable } from '../../store/hooks';
import {
  askToJoin,
  type GuestState,
  type Invite,
  leaveRoom,
  ownSheet,
  REFUSALS,
  resumeSeat,
  useGuest,
} from '../../store/guest';
import { complain } from '../../store/notices';
import { LIMITS } from '../../table/limits';
import { counted } from '../../table/phrases';
import { Bar } from '../controls/Bar';
import { Button } from '../controls/Button';
import { Form, Submit } from '../controls/Form';
import { Notice } from '../controls/Notice';
import { Input } from '../controls/TextField';
import { KeepCopy } from '../files/KeepCopy';
import { loadLater } from '../later';
import { TableScreen } from '../table/TableScreen';
import { CharacterChoice } from './CharacterChoice';
import { SharedScreen } from './SharedScreen';

function NameForm({ invite }: { invite: Invite }): ReactNode {
  const [name, setName] = useState(deviceStore.getState().guestName);
  const ask = (screen: boolean): void => {
    const given = name.trim() || (screen ? 'Shared screen' : '');
    if (given === '') complain('Type your name first, so that the GM knows who is asking.');
    else if (given.length > LIMITS.name) complain(`A name must be at most ${LIMITS.name} characters long.`);
    else askToJoin(invite, given, screen);
  };
  return (
    <Notice title="Take a seat at the table">
      <Form className="space-y-4 text-left" onSubmit={() => ask(false)}>
        <Input label="Your name" value={name} onChange={setName} />
        <Submit>Join</Submit>
      </Form>
      <Button className="button quiet" onClick={() => ask(true)}>
        Use this as the shared screen
      </Button>
    </Notice>
  );
}

const STANDINGS: Record<GuestState['standing'], [title: string, text: string]> = {
  connecting: ['Looking for the table', 'The GM’s device must have the table open. This page keeps trying.'],
  seated: ['Taking your seat', ''],
  waiting: ['Waiting for the GM', 'The GM has been asked to admit you.'],
  declined: ['Not admitted', 'The GM did not admit this device.'],
  removed: ['Your seat was removed', 'The GM has taken this device off the table.'],
  replaced: ['This link was replaced', 'Ask the GM for the new one.'],
  crowded: ['Too many are waiting', 'Ask again once the GM has admitted them.'],
  handshake: ['This link does not work', REFUSALS.handshake],
  full: ['The table is full', REFUSALS.full],
  busy: ['The relay is full', REFUSALS.busy],
  size: ['Cut off', REFUSALS.size],
  rate: ['Cut off', REFUSALS.rate],
};

function Outside({ standing }: Pick<GuestState, 'standing'>): ReactNode {
  const [title, text] = STANDINGS[standing];
  const sheet = ownSheet();
  return (
    <Notice title={title}>
      <p role="status">{text}</p>
      <div className="flex flex-wrap justify-center gap-2">
        {sheet && <KeepCopy sheet={sheet} />}
        {['declined', 'removed', 'crowded'].includes(standing) && <Button onClick={leaveRoom}>Ask again</Button>}
        <a className="button quiet" href="#/">
          Go to your tables
        </a>
      </div>
    </Notice>
  );
}

function CutOff({ standing, waitingEdits }: GuestState): ReactNode {
  const sheet = ownSheet();
  const reason = standing === 'seated' ? 'Reconnecting…' : STANDINGS[standing][1];
  return (
    <Bar
      urgent
      text={`Cut off from the table. ${reason}${waitingEdits > 0 ? ` ${counted(waitingEdits, 'change')} will be sent on return.` : ''}`}
    >
      {sheet && <KeepCopy sheet={sheet} />}
    </Bar>
  );
}

/** A guest's whole visit: asking, waiting, choosing a character, and play. */
export function Join({ room, code }: Invite): ReactNode {
  const state = useGuest((guest) => guest.state);
  const view = useTable((table) => table.view);
  useLayoutEffect(() => {
    resumeSeat({ room, code });
    return leaveRoom;
  }, [room, code]);
  useEffect(() => void loadLater.load(), []);

  if (!state) return <NameForm invite={{ room, code }} />;
  const inside = ['seated', 'full', 'busy', 'size', 'rate'].includes(state.standing);
  if (!view || !inside) return <Outside standing={state.standing} />;
  const cutOff = !state.online && <CutOff {...state} />;
  if (view.seat.role === 'screen') return <SharedScreen view={view}>{cutOff}</SharedScreen>;
  if (view.seat.role === 'player' && view.seat.characterId === null)
    return (
      <>
        {cutOff}
        <CharacterChoice view={view} free={state.free} />
      </>
    );
  return <TableScreen view={view}>{cutOff}</TableScreen>;
}
