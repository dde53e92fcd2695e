import { EyeOff, Hand, Star } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { SIDES, type Sides } from '../../rules/dice/die';
import { Device } from '../../store/device/device';
import { Actions } from '../../store/play/actions';
import { type Draft, Drafts } from '../../store/play/drafts';
import type { Choice } from '../../table/dice/model/setup';
import type { DiceSheet } from '../../table/dice/model/sheet';
import type { TestPlan } from '../../table/dice/plans/test';
import { LIMITS } from '../../table/model/limits';
import { nameOf } from '../../table/model/names';
import { isReply } from '../../table/model/purpose';
import { Chip } from '../controls/Button';
import { NumberField } from '../controls/NumberField';
import { type Option, Select } from '../controls/Select';
import { useSelect, useStore } from '../controls/stores';
import { useDiceView } from './use-plan';

export const DIE_OPTIONS = SIDES.map((sides): Option<Sides> => [sides, `d${sides}`]);

/** All that is optional between choosing a skill and rolling. */
export function Adjustments({ sheet, plan, choice }: { sheet: DiceSheet; plan: TestPlan; choice: Choice }): ReactNode {
  const actions = useStore(Actions);
  const drafts = useStore(Drafts);
  const device = useStore(Device);
  const { gm } = useDiceView();
  const real = useSelect(Device, (device) => device.realDice);
  const [staticDie, setStaticDie] = useState<Sides>(choice.staticDice[0] ?? 6);
  const { action, attributeId, secret } = plan;
  const change = (draft: Draft): void => drafts.change(plan, draft);
  const setStatic = (count: number, sides: Sides): void => {
    setStaticDie(sides);
    change({ staticDice: Array<Sides>(count).fill(sides) });
  };
  const excellency = choice.kind === 'excellency';
  return (
    <div className="space-y-2">
      <div role="group" aria-label="Attribute for this roll" className="flex flex-wrap gap-1.5">
        {sheet.attributes.map((attribute) => (
          <Chip
            key={attribute.id}
            pressed={attribute.id === attributeId}
            inactive={!gm && Boolean(action?.ruledId)}
            onClick={() => actions.chooseAttribute(plan, attribute.id)}
          >
            <span className="truncate">{nameOf(attribute)}</span>{' '}
            <span className="shrink-0 font-normal">d{attribute.die}</span>
          </Chip>
        ))}
      </div>
      <div className="grid grid-cols-2 items-end gap-1.5 @lg:grid-cols-4">
        <OneOffFields choice={choice} onChange={change} />
        <NumberField
          label="Static dice"
          value={choice.staticDice.length}
          min={0}
          max={LIMITS.pool}
          onChange={(count) => setStatic(count, staticDie)}
        />
        <Select
          label="Static die type"
          value={staticDie}
          options={DIE_OPTIONS}
          onChange={(sides) => setStatic(choice.staticDice.length, sides)}
        />
      </div>
      <div className="flex flex-wrap gap-1.5">
        <Chip
          icon={Star}
          pressed={excellency}
          inactive={Boolean(action?.kind)}
          onClick={() => change({ kind: excellency ? 'standard' : 'excellency' })}
        >
          Excellency
        </Chip>
        <Chip icon={Hand} pressed={real} onClick={() => device.set({ realDice: !real })}>
          Real dice
        </Chip>
        {gm && !isReply(action?.purpose) && (
          <Chip
            icon={EyeOff}
            pressed={secret !== false}
            inactive={secret === 'hidden'}
            onClick={() => change({ secret: !secret })}
          >
            Secret
          </Chip>
        )}
      </div>
    </div>
  );
}

export function OneOffFields({
  choice,
  onChange,
}: {
  choice: Choice;
  onChange: (change: Partial<Choice>) => void;
}): ReactNode {
  return (
    <>
      <NumberField
        label="Inherent"
        term="Inherent"
        value={choice.inherent}
        min={-LIMITS.pool}
        max={LIMITS.pool}
        onChange={(inherent) => onChange({ inherent })}
      />
      <NumberField
        label="Soft"
        term="Soft"
        value={choice.soft}
        min={-LIMITS.soft}
        max={LIMITS.soft}
        onChange={(soft) => onChange({ soft })}
      />
    </>
  );
}
