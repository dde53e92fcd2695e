import { BookOpen, Upload, UserPlus, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../controls/Button';
import { onDemand } from '../controls/on-demand';
import { Maker } from '../maker/Maker';
import { WayButton } from '../maker/WayButton';
import { usePlace, useView } from '../table/open-table';
import { Invite } from './Invite';
import { useWelcoming } from './welcoming';

const ImportDialog = onDemand(async () => (await import('../files/ImportDialog')).ImportDialog);

/** The ways to begin at a table with no characters. Its dialogs stay open when a guest's hero arrives. */
export function Welcome(): ReactNode {
  const view = useView();
  const { go } = usePlace();
  const [open, setOpen] = useState<'maker' | 'invite' | 'import' | null>(null);
  const close = (): void => setOpen(null);
  return (
    <>
      {useWelcoming() && (
        <section aria-label="Ways to begin" className="mx-auto grid max-w-md grid-cols-1 gap-2 p-4 sm:p-5">
          <h2 className="title mb-1 text-2xl">Your table is ready</h2>
          <WayButton
            leading
            Icon={UserRound}
            name="Make a character"
            about="A ready hero, or your own."
            onClick={() => setOpen('maker')}
          />
          <WayButton
            Icon={UserPlus}
            name="Invite players"
            about="They join by phone."
            onClick={() => setOpen('invite')}
          />
          <WayButton
            Icon={BookOpen}
            name="Prepare an adventure"
            about="Scenes, clues and fights."
            onClick={() => go({ tab: 'scene' })}
          />
          <Button className="button quiet" icon={Upload} once onClick={() => setOpen('import')}>
            Import an adventure
          </Button>
        </section>
      )}
      {open === 'maker' && <Maker view={view} onMade={go} onClose={close} />}
      {open === 'invite' && <Invite onClose={close} />}
      {open === 'import' && <ImportDialog onClose={close} />}
    </>
  );
}
