import { type ReactNode, useState } from 'react';
import { Notices } from '../../store/device/notices';
import { GmTools } from '../../store/play/gm-tools';
import { parseDice } from '../../table/dice/log/notation';
import { Check } from '../controls/Check';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { Input } from '../controls/TextField';
import { useStore } from '../controls/stores';
import { usePlace } from '../table/open-table';

export function GmDice({ onClose }: Closable): ReactNode {
  const gmTools = useStore(GmTools);
  const notices = useStore(Notices);
  const { go, layout } = usePlace();
  const [typed, setTyped] = useState('');
  const [secret, setSecret] = useState(true);
  const [real, setReal] = useState(false);
  const roll = async (): Promise<void> => {
    if (!(await gmTools.rollDice(parseDice(typed), { secret, real }))) return;
    onClose();
    if (real && layout === 'phone') go({ tab: 'sheet' });
  };
  return (
    <Dialog title="The GM’s dice" onClose={onClose}>
      <Form onSubmit={() => notices.guarded(roll)}>
        <Input label="Dice" first placeholder="3d6" value={typed} onChange={setTyped} />
        <div>
          <Check
            checked={secret}
            onChange={setSecret}
            hint="Players see no trace of it. For a character’s secret roll, use Adjust."
          >
            Secret
          </Check>
          <Check checked={real} onChange={setReal}>
            Real dice
          </Check>
        </div>
        <Submit>Roll these</Submit>
      </Form>
    </Dialog>
  );
}
