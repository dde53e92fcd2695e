import { type ReactNode, useState } from 'react';
import { Exports } from '../../store/library/exports';
import { spanOf } from '../../store/table/sessions';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { type Option, Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

export function SessionJournal({ onClose }: Closable): ReactNode {
  const exports = useStore(Exports);
  const view = useView();
  const { sessions, gm } = view;
  const [session, setSession] = useState(sessions.length);
  const options = [...sessions.map(({ at }) => DAY.format(at)), 'under way'].map((when, index): Option<number> => [
    index + 1,
    `Session ${index + 1}, ${when}`,
  ]);
  return (
    <Dialog title="Export a session" onClose={onClose}>
      <Select label="Session" value={session} options={options.reverse()} onChange={setSession} />
      <div className="flex flex-wrap gap-2 *:grow">
        <Button className="button primary" once onClick={() => exports.saveJournal('self', spanOf(view, session))}>
          Export journal
        </Button>
        {gm && (
          <Button once onClick={() => exports.saveJournal('players', spanOf(view, session))}>
            Export players’ journal
          </Button>
        )}
      </div>
    </Dialog>
  );
}
