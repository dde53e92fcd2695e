import { Plus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/Button';
import { Opener } from '../controls/Opener';
import { usePlace } from '../table/open-table';
import { useNewCharacter } from './new-character';
import { RosterDialog } from './RosterDialog';

export function RosterTools(): ReactNode {
  const addCharacter = useNewCharacter(usePlace().go);
  return (
    <>
      <Button className="button quiet" icon={Plus} label="New character" onClick={() => addCharacter(false)} />
      <Opener
        className="button quiet"
        icon={Users}
        label="Roster"
        deferred
        opens={(onClose) => <RosterDialog onClose={onClose} />}
      />
    </>
  );
}
