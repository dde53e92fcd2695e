import { type ReactNode, useState } from 'react';
import { Notices } from '../../store/device/notices';
import type { TestCall } from '../../table/model/test-call';
import { ChipSet } from '../controls/ChipSet';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { type Option, Select } from '../controls/Select';
import { Input } from '../controls/TextField';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';

interface Props extends Closable {
  difficulties: Option<number>[];
  onCall: (call: TestCall) => Promise<boolean>;
  /** The game's own fields. */
  children: (characterIds: string[]) => ReactNode;
}

export function CallDialog({ difficulties, onCall, onClose, children }: Props): ReactNode {
  const notices = useStore(Notices);
  const players = useView().roster.filter(({ npc, present }) => present && !npc);
  const [call, setCall] = useState<TestCall>({
    characterIds: players.map(({ id }) => id),
    words: '',
    difficulty: null,
  });
  const submit = async (): Promise<void> => {
    if (call.characterIds.length === 0) notices.complain('Choose at least one character.');
    else if (await onCall({ ...call, words: call.words.trim() || 'The GM calls for a test' })) onClose();
  };
  return (
    <Dialog title="Call for a test" onClose={onClose}>
      <Form onSubmit={submit}>
        <ChipSet
          label="From"
          rows={players}
          chosen={call.characterIds}
          onChange={(characterIds) => setCall({ ...call, characterIds })}
        />
        <Input
          label="What for"
          first
          placeholder="Keep your footing as the deck heaves"
          value={call.words}
          onChange={(words) => setCall({ ...call, words })}
        />
        {children(call.characterIds)}
        <Select
          label="Difficulty (secret)"
          value={call.difficulty}
          options={[[null, 'Judge afterwards'], ...difficulties]}
          onChange={(difficulty) => setCall({ ...call, difficulty })}
        />
        <Submit>Call</Submit>
      </Form>
    </Dialog>
  );
}
