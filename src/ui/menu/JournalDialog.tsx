import { type ReactNode, useState } from 'react';
import { Exports } from '../../store/library/exports';
import { spanOf } from '../../store/table/sessions';
import { Check } from '../controls/Check';
import { dayOf } from '../controls/dates';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { type Option, Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';

export function JournalDialog({ onClose }: Closable): ReactNode {
  const exports = useStore(Exports);
  const view = useView();
  const [session, setSession] = useState<number | null>(null);
  const [forPlayers, setForPlayers] = useState(false);
  const sessions = [...view.sessions.map(({ at }) => dayOf(at)), 'under way'].map((when, index): Option<number> => [
    index + 1,
    `Session ${index + 1}, ${when}`,
  ]);
  const save = (): Promise<void> =>
    exports.saveJournal(forPlayers ? 'players' : 'self', session === null ? undefined : spanOf(view, session));
  return (
    <Dialog title="Export journal" onClose={onClose}>
      <p>The journal is the log, as a Markdown file.</p>
      <Form onSubmit={save}>
        {view.sessions.length > 0 && (
          <Select
            label="Session"
            value={session}
            options={[[null, 'Every session'], ...sessions.reverse()]}
            onChange={setSession}
          />
        )}
        {view.gm && (
          <Check
            checked={forPlayers}
            onChange={setForPlayers}
            hint="Leaves out secret rolls and all else that they have not seen."
          >
            For the players
          </Check>
        )}
        <Submit>Save the journal</Submit>
      </Form>
    </Dialog>
  );
}
