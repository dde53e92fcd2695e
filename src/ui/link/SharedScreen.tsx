import { LogOut, Menu, User } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Address } from '../../store/device/address';
import { Device } from '../../store/device/device';
import { Joining } from '../../store/link/joining';
import { OpenTable } from '../../store/table/open-table';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { View } from '../../table/view';
import { Clocks } from '../clocks/Clocks';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { HomeLink } from '../controls/HomeLink';
import { Opener } from '../controls/Opener';
import { useSelect, useStore } from '../controls/stores';
import { LargeBoard } from '../fight/Fighters';
import { EntryList } from '../log/EntryList';
import { LargeHandout } from '../pages/Handout';
import { HandoutsButton } from '../pages/HandoutsButton';
import { Announcer } from '../stage/Announcer';
import { Stage } from '../stage/Stage';
import { useSound } from '../table/sound';
import { useWakeLock } from '../table/wake-lock';

function ScreenMenu(): ReactNode {
  const joining = useStore(Joining);
  const dialog = (onClose: () => void): ReactNode => (
    <Dialog title="This shared screen" onClose={onClose}>
      <div className="grid gap-2">
        <Button icon={User} onClick={() => joining.askAgain()}>
          Become a player
        </Button>
        <Button icon={LogOut} once onClick={() => joining.giveUpSeat()}>
          Leave the table
        </Button>
        <HomeLink />
      </div>
    </Dialog>
  );
  return <Opener className="button quiet" icon={Menu} label="Menu" opens={dialog} />;
}

/** What everyone may see, in type that reads across a table. */
export function SharedScreen({ view, children }: { view: View; children: ReactNode }): ReactNode {
  const entries = useSelect(OpenTable, (table) => table.entries);
  const handout = view.handouts.find(({ up }) => up);
  const device = useStore(Device);
  const path = useSelect(Address, (address) => address.path);
  useEffect(() => device.set({ lastPath: path }), [path, device]);
  useWakeLock();
  useSound();
  return (
    <>
      {children}
      <main className="grid min-h-0 flex-1 grid-rows-2 text-[clamp(1.125rem,2.2vmax,3rem)] landscape:grid-cols-[minmax(0,5fr)_minmax(0,3fr)] landscape:grid-rows-1">
        <div className="felt flex min-h-0 min-w-0 flex-col p-[0.5em]">
          <div className="flex items-center">
            <h1 className="title flex-1 truncate px-3 text-accent">{nameOf(view)}</h1>
            <HandoutsButton />
            <ScreenMenu />
          </div>
          <Clocks className="justify-center" />
          {view.fight && <LargeBoard fight={view.fight} />}
          {handout ? <LargeHandout key={handout.id} handout={handout} /> : <Stage fills />}
          {view.actions.slice(-3).map(({ id, characterId, words }) => (
            <p key={id} className="truncate px-3 text-[0.8em]">
              <span className="title">{byId(view.roster, characterId)?.name}</span> <i>“{words}”</i>
            </p>
          ))}
        </div>
        <div className="paper flex min-h-0 min-w-0 flex-col text-[0.85em]">
          <h2 className="title border-b px-4 py-2">Log</h2>
          <EntryList entries={entries ?? []} />
        </div>
        <Announcer />
      </main>
    </>
  );
}
