import { type ComponentType, type ReactNode, useLayoutEffect, useState } from 'react';
import { Device } from '../../store/device/device';
import { CUT_SHORT, SCREEN_NAME } from '../../store/library/joined';
import { Relays } from '../../store/library/relays';
import { type GuestState, type Invite, Joining } from '../../store/link/joining';
import { OpenTable } from '../../store/table/open-table';
import { LIMITS } from '../../table/model/limits';
import type { View } from '../../table/view';
import { Button } from '../controls/Button';
import { Form, Submit } from '../controls/Form';
import { Notice } from '../controls/Notice';
import { useSelect, useStore } from '../controls/stores';
import { Input } from '../controls/TextField';
import { TakeHomeBar } from '../files/TakeHomeOffers';
import { RecapAside } from '../stage/recap-aside';
import { BetweenEvenings } from './BetweenEvenings';
import { CharacterChoice } from './CharacterChoice';
import { CutOff, Outside } from './GuestStatus';
import { HandedBackBars } from './HandedBackBars';
import { SharedScreen } from './SharedScreen';
import { UnusableRelay } from './UnusableRelay';

function NameForm({ invite }: { invite: Invite }): ReactNode {
  const joining = useStore(Joining);
  const device = useStore(Device);
  const [name, setName] = useState(device.state.getState().guestName);
  const [problem, setProblem] = useState<string | null>(null);
  const type = (typed: string): void => {
    setName(typed);
    setProblem(null);
  };
  const ask = (screen: boolean): void => {
    const given = name.trim() || (screen ? SCREEN_NAME : '');
    if (given === '') setProblem('Type your name first, so that the GM knows who is asking.');
    else if (given.length > LIMITS.name) setProblem(`A name must be at most ${LIMITS.name} characters long.`);
    else void joining.ask(invite, given, screen);
  };
  return (
    <Notice title="Take a seat at the table">
      <Form className="space-y-4 text-left" onSubmit={() => ask(false)}>
        <Input label="Your name" value={name} onChange={type} />
        {problem && (
          <p role="alert" className="text-sm text-bad">
            {problem}
          </p>
        )}
        <Submit>Join</Submit>
      </Form>
      <Button className="button quiet" onClick={() => ask(true)}>
        Use this as the shared screen
      </Button>
      {invite.relay && !invite.direct && (
        <p className="hint break-words">Through the relay at {new URL(invite.relay).host}</p>
      )}
    </Notice>
  );
}

function CutShort(): ReactNode {
  return (
    <Notice title="This link is incomplete">
      <p role="alert">{CUT_SHORT}</p>
      <a className="button primary" href="#/join">
        Join a table
      </a>
    </Notice>
  );
}

/** In these the GM has not given this device a seat, or has taken it away. In any other, a seat that it had stands. */
const UNSEATED: GuestState['standing'][] = ['connecting', 'waiting', 'declined', 'removed', 'replaced', 'crowded'];

type Frame = ComponentType<{ view: View; children: ReactNode }>;

interface JoinProps {
  invite: Invite;
  Screen: Frame;
  GameProvider: Frame;
}

/** A guest's whole visit: asking, waiting, choosing a character, and play. */
export function Join({ invite: given, Screen, GameProvider }: JoinProps): ReactNode {
  // A change of tab parses the same invite anew. Another invite makes another `Join`.
  const [invite] = useState(given);
  const joining = useStore(Joining);
  const { guest: state, loading, rest, travelled } = useSelect(Joining, (each) => each);
  const view = useSelect(OpenTable, (table) => table.view);
  const usable = useStore(Relays).obstacle(invite.relay) === null;
  useLayoutEffect(() => {
    if (usable) void joining.resume(invite);
    return () => joining.leave();
  }, [invite, usable, joining]);

  if (!usable) return <UnusableRelay invite={invite} />;
  if (loading) return null;
  if (!state) return invite.key ? <NameForm invite={invite} /> : <CutShort />;
  const inside = !UNSEATED.includes(state.standing);
  // The old device's relay often goes with it, and a reload forgets the outage, so the move is the better explanation.
  const outage = travelled && state.outage !== 'outranked' ? 'travelled' : state.outage;
  const bars = (
    <>
      {rest && <BetweenEvenings rest={rest} direct={invite.direct === true} />}
      {view && inside && !state.online && !rest && <CutOff {...state} outage={outage} invite={invite} />}
      {view && inside && <TakeHomeBar view={view} />}
      <HandedBackBars items={state.handedBack} />
    </>
  );
  if (!view || !inside)
    return (
      <>
        {bars}
        <Outside {...state} outage={outage} invite={invite} />
      </>
    );
  if (view.seat.role === 'screen')
    return (
      <GameProvider view={view}>
        <SharedScreen view={view}>{bars}</SharedScreen>
      </GameProvider>
    );
  if (view.seat.role === 'player' && view.seat.characterId === null)
    return (
      <>
        {bars}
        <CharacterChoice view={view} free={state.free} />
      </>
    );
  return (
    <RecapAside value={Boolean(rest?.recap)}>
      <Screen view={view}>{bars}</Screen>
    </RecapAside>
  );
}
