import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { NoteTaking, writingIn } from '../../store/table/notes';
import type { Entry } from '../../table/entry';
import { capitalised } from '../../table/log/phrases';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { useStore } from '../controls/stores';
import { Input } from '../controls/TextField';

export function CorrectionDialog({ entry, onClose }: Closable & { entry: Entry }): ReactNode {
  const noteTaking = useStore(NoteTaking);
  const { noun, text: old } = writingIn(entry);
  const [text, setText] = useState(old);
  async function save(next: string): Promise<void> {
    if (next === old || (await noteTaking.correct(entry, next))) onClose();
  }
  return (
    <Dialog title={`Correct ${noun}`} onClose={onClose}>
      <Form onSubmit={() => save(text)}>
        <Input
          label={capitalised(noun)}
          first
          lines={noun === 'scene' ? undefined : 4}
          value={text}
          onChange={setText}
        />
        <div className="grid grid-cols-2 gap-2">
          <Button icon={Trash2} once onClick={() => save('')}>
            Remove
          </Button>
          <Submit>Save</Submit>
        </div>
      </Form>
    </Dialog>
  );
}
