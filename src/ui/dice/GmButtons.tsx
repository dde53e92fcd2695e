import { EyeOff, Megaphone, ShieldOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { TestKind } from '../../rules/dice/die';
import { Notices } from '../../store/device/notices';
import { DicePlay } from '../../store/play/dice';
import { parseDice } from '../../table/dice/log/notation';
import type { DiceSheet } from '../../table/dice/model/sheet';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { Check } from '../controls/Check';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { Opener } from '../controls/Opener';
import { type Option, Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import { Input } from '../controls/TextField';
import { CallDialog } from '../gm/CallDialog';
import { ofGame, usePlace } from '../table/open-table';
import { useDiceView } from './next-test';

const DIFFICULTIES = Array.from({ length: 12 }, (_, index): Option<number> => [index + 1, String(index + 1)]);

function CallTest({ sheet, onClose }: Closable & { sheet: DiceSheet | null }): ReactNode {
  const dice = useStore(DicePlay);
  const [skill, setSkill] = useState('');
  const [attribute, setAttribute] = useState('');
  const [kind, setKind] = useState<TestKind>('standard');
  const names = (rows: { name: string }[] = []): Option<string>[] => [
    ['', 'Player’s choice'],
    ...[...new Set(rows.map(({ name }) => name))].filter(Boolean).map((name): Option<string> => [name, name]),
  ];
  return (
    <CallDialog
      difficulties={DIFFICULTIES}
      onCall={(call) => dice.call(call, { skill, attribute, kind })}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-2">
        <Select label="Skill" value={skill} options={names(sheet?.skills)} onChange={setSkill} />
        <Select label="Attribute" value={attribute} options={names(sheet?.attributes)} onChange={setAttribute} />
      </div>
      <Check checked={kind === 'excellency'} onChange={(on) => setKind(on ? 'excellency' : 'standard')}>
        Excellency test
      </Check>
    </CallDialog>
  );
}

function GmDice({ onClose }: Closable): ReactNode {
  const dice = useStore(DicePlay);
  const notices = useStore(Notices);
  const { go, layout } = usePlace();
  const [typed, setTyped] = useState('');
  const [secret, setSecret] = useState(true);
  const [real, setReal] = useState(false);
  const roll = async (): Promise<void> => {
    if (!(await dice.rollDice(parseDice(typed), { secret, real }))) return;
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
  const dice = useStore(DicePlay);
  const { openings } = useDiceView();
  const open = sheet !== null && openings.includes(sheet.id);
  return (
    <>
      <Opener
        icon={Megaphone}
        shortcut="c"
        opens={(onClose) => <CallTest sheet={sheet && ofGame(sheet, 'dice')} onClose={onClose} />}
      >
        Call for a test
      </Opener>
      <Opener icon={EyeOff} opens={(onClose) => <GmDice onClose={onClose} />}>
        Secret dice
      </Opener>
      {sheet && (
        <Button
          icon={ShieldOff}
          pressed={open}
          title={`Give or clear an Opening on ${sheet.name}`}
          onClick={() => dice.setOpening(sheet.id, !open)}
        >
          Opening
        </Button>
      )}
    </>
  );
}
