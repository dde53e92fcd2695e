import { Image as Picture, Quote, ScrollText, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Handouts } from '../../store/table/handouts';
import type { Handout } from '../../table/model/handout';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { titleOf } from '../../table/model/page';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';
import { HandoutDialog } from './Handout';

const ICONS = { page: ScrollText, picture: Picture, clue: Search, passage: Quote };

/** One handout as the GM sees it: who has it, and the ways to take it back. */
function GmHandout({ handout }: { handout: Handout }): ReactNode {
  const handouts = useStore(Handouts);
  const { roster } = useView();
  const { id, kind, toId, up } = handout;
  const readers = toId === null ? 'everyone' : `${nameOf(byId(roster, toId) ?? { name: '' })} alone`;
  return (
    <div className="flex items-center gap-1.5 cramped:flex-wrap">
      <p className="min-w-0 flex-1 text-sm leading-tight">
        <span className="block truncate text-xs font-semibold text-accent">
          {up ? 'Showing' : 'Given'} to {readers}
        </span>{' '}
        <span className="block truncate">{titleOf(handout)}</span>
      </p>
      {kind !== 'passage' && (
        <Button className="button quiet px-2" once onClick={() => handouts.withdraw(handout)}>
          Hide again
        </Button>
      )}
      {up && (
        <Button className="button px-2" once onClick={() => handouts.putAway(id)}>
          Put away
        </Button>
      )}
    </div>
  );
}

/** The latest thing that the GM has held up and not put away. */
export function HeldUp(): ReactNode {
  const handout = useView().handouts.findLast(({ up }) => up);
  return (
    handout && (
      <div role="group" aria-label="Held up" className="border-t border-brass bg-brass/15 py-1 pr-1 pl-4 print:hidden">
        <GmHandout handout={handout} />
      </div>
    )
  );
}

/** Newest first. A player's are opened with `onOpen`. */
export function HandoutList({ onOpen }: { onOpen?: (id: string) => void }): ReactNode {
  const { handouts } = useView();
  return (
    <ul aria-label="Handouts" className="space-y-2">
      {handouts.toReversed().map((handout) => (
        <li key={handout.id}>
          {onOpen ? (
            <Button
              className="button w-full justify-start py-1 text-left"
              icon={ICONS[handout.kind]}
              onClick={() => onOpen(handout.id)}
            >
              <span className="line-clamp-2 flex-1">{titleOf(handout)}</span>
              {handout.toId !== null && <span className="tag text-accent">For you alone</span>}
            </Button>
          ) : (
            <GmHandout handout={handout} />
          )}
        </li>
      ))}
    </ul>
  );
}

export function HandoutsDialog({ onClose }: Closable): ReactNode {
  const { handouts, gm } = useView();
  const [openId, setOpenId] = useState<string | null>(null);
  const open = byId(handouts, openId);
  return open ? (
    <HandoutDialog handout={open} onClose={() => setOpenId(null)} />
  ) : (
    <Dialog title="Handouts" onClose={onClose}>
      <HandoutList onOpen={gm ? undefined : setOpenId} />
    </Dialog>
  );
}
