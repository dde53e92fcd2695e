import { LogOut, Menu, User } from 'lucide-react';
import type { ReactNode } from 'react';
import { Joining } from '../../store/link/joining';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { Opener } from '../controls/Opener';
import { useStore } from '../controls/stores';

export function ScreenMenu(): ReactNode {
  const joining = useStore(Joining);
  const dialog = (onClose: () => void): ReactNode => (
    <Dialog title="This shared screen" onClose={onClose}>
      <div className="grid gap-2">
        <Button icon={User} onClick={() => joining.askAgain()}>
          Become a player
        </Button>
        <Button icon={LogOut} onClick={() => joining.giveUpSeat()}>
          Leave the table
        </Button>
        <a className="button quiet" href="#/">
          Go to your tables
        </a>
      </div>
    </Dialog>
  );
  return <Opener className="button quiet" icon={Menu} label="Menu" opens={dialog} />;
}
