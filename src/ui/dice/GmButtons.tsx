import { EyeOff, ShieldOff, Trophy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Notices } from '../../store/device/notices';
import { GmTools } from '../../store/play/gm-tools';
import { parseDice } from '../../table/dice/log/notation';
import { fighterFor } from '../../table/model/fight';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { Check } from '../controls/Check';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { Opener } from '../controls/Opener';
import { Input } from '../controls/TextField';
import { useStore } from '../controls/stores';
import { usePlace } from '../table/open-table';
import { CallContest } from './CallContest';
import { useDiceView } from './use-plan';

function GmDice({ onClose }: Closable): ReactNode {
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

export function GmButtons({ sheet }: { sheet: Sheet | null }): ReactNode {
  const gmTools = useStore(GmTools);
  const { openings, fight } = useDiceView();
  const open = sheet !== null && openings.includes(fighterFor(fight, sheet.id)?.id ?? sheet.id);
  return (
    <>
      <Opener icon={Trophy} opens={(onClose) => <CallContest onClose={onClose} />}>
        Contest
      </Opener>
      <Opener icon={EyeOff} opens={(onClose) => <GmDice onClose={onClose} />}>
        Secret dice
      </Opener>
      {sheet && (
        <Button
          icon={ShieldOff}
          pressed={open}
          title={`Give or clear an Opening on ${sheet.name}`}
          once
          onClick={() => gmTools.setOpening(sheet.id, !open)}
        >
          Opening
        </Button>
      )}
    </>
  );
}
