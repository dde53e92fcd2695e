import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Notices } from '../../store/device/notices';
import { TableSettings } from '../../store/table/settings';
import { LIMITS } from '../../table/model/limits';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { NumberField } from '../controls/NumberField';
import { Opener } from '../controls/Opener';
import { type Option, Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import { Input } from '../controls/TextField';
import { useView } from '../table/open-table';
import { conditionText } from './condition-text';

type Listed = Parameters<TableSettings['listCondition']>[0];

const BLANK: Listed = { name: '', rounds: null, modifier: -1, kind: 'inherent', damage: 0 };
const KINDS: Option<Listed['kind']>[] = [
  ['inherent', 'Inherent'],
  ['soft', 'Soft'],
];

function ConditionForm({ initial, onClose }: Closable & { initial: Listed }): ReactNode {
  const settings = useStore(TableSettings);
  const notices = useStore(Notices);
  const { game } = useView();
  const [condition, setCondition] = useState(initial);
  const change = (part: Partial<Listed>): void => setCondition({ ...condition, ...part });

  async function save(): Promise<void> {
    const name = condition.name.trim();
    if (!name) notices.complain('Give the condition a name.');
    else if (await settings.listCondition({ ...condition, name })) onClose();
  }

  return (
    <Dialog title={initial.id ? nameOf(initial) : 'New condition'} onClose={onClose}>
      <Form onSubmit={save}>
        <Input label="Name" first value={condition.name} onChange={(name) => change({ name })} />
        <div className="grid grid-cols-2 items-end gap-2">
          <NumberField
            label="Modifier"
            value={condition.modifier}
            min={-LIMITS.conditionModifier}
            max={LIMITS.conditionModifier}
            onChange={(modifier) => change({ modifier })}
          />
          {game === 'dice' ? (
            <Select label="Kind" value={condition.kind} options={KINDS} onChange={(kind) => change({ kind })} />
          ) : (
            <p className="hint">In levels of difficulty. Below 0 it hinders.</p>
          )}
        </div>
        <NumberField
          label="Rounds (0: until it is ended)"
          value={condition.rounds ?? 0}
          min={0}
          max={LIMITS.rounds}
          onChange={(rounds) => change({ rounds: rounds || null })}
        />
        <NumberField
          label="Damage each round (below 0: healing)"
          value={condition.damage}
          min={-LIMITS.damage}
          max={LIMITS.damage}
          onChange={(damage) => change({ damage })}
        />
        <Submit>Save</Submit>
      </Form>
    </Dialog>
  );
}

function ListDialog({ onClose }: Closable): ReactNode {
  const settings = useStore(TableSettings);
  const { gm, game } = useView();
  return (
    <Dialog title="The table’s conditions" onClose={onClose}>
      <ul>
        {gm?.conditions.map((condition) => (
          <li key={condition.id} className="flex items-center border-b py-1">
            <p className="min-w-0 flex-1">
              <span className="title block truncate">{nameOf(condition)}</span>{' '}
              <span className="hint block">{conditionText(condition, game)}</span>
            </p>
            <Opener
              className="button quiet"
              icon={Pencil}
              label={`Edit ${nameOf(condition)}`}
              opens={(close) => <ConditionForm initial={condition} onClose={close} />}
            />
            <Button
              className="button quiet"
              icon={Trash2}
              label={`Remove ${nameOf(condition)}`}
              once
              onClick={() => settings.unlistCondition(condition)}
            />
          </li>
        ))}
      </ul>
      <p className="hint">A fighter who has a condition keeps it as it was given.</p>
      <Opener icon={Plus} opens={(close) => <ConditionForm initial={BLANK} onClose={close} />}>
        Add condition
      </Opener>
    </Dialog>
  );
}

export function EditConditions(): ReactNode {
  return (
    <Opener icon={Pencil} opens={(onClose) => <ListDialog onClose={onClose} />}>
      Edit conditions
    </Opener>
  );
}
