import { EyeOff, Hand, Star } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { SIDES, type Sides } from '../../rules/dice/die';
import { setDevice } from '../../store/device';
import { useDevice } from '../../store/hooks';
import { changeDraft, type Draft } from '../../store/draft';
import type { Choice } from '../../table/dice/setup';
import type { DiceSheet } from '../../table/dice/sheet';
import { nameOf } from '../../table/fields';
import { LIMITS } from '../../table/limits';
import { Chip } from '../controls/Button';
import { NumberField } from '../controls/NumberField';
import { type Option, Select } from '../controls/Select';
import { type Planned, useDiceView } from './planned';

export const DIE_OPTIONS = SIDES.map((sides): Option<Sides> => [sides, `d${sides}`]);

/** All that is optional between choosing a skill and rolling. */
export function Adjustments({
  sheet,
  planned,
  choice,
}: {
  sheet: DiceSheet;
  planned: Planned;
  choice: Choice;
}): ReactNode {
  const { gm } = useDiceView();
  const real = useDevice((device) => device.realDice);
  const [staticDie, setStaticDie] = useState<Sides>(choice.staticDice[0] ?? 6);
  const { action, attributeId, secret, chooseAttribute } = planned;
  const change = (draft: Draft): void => changeDraft(sheet.id, draft);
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
            onClick={() => chooseAttribute(attribute.id)}
          >
            <span className="truncate">{nameOf(attribute)}</span>{' '}
            <span className="shrink-0 font-normal">d{attribute.die}</span>
          </Chip>
        ))}
      </div>
      <div className="grid grid-cols-2 gap-1.5 @lg:grid-cols-4">
        <NumberField
          label="Inherent"
          value={choice.inherent}
          min={-LIMITS.pool}
          max={LIMITS.pool}
          onChange={(inherent) => change({ inherent })}
        />
        <NumberField
          label="Soft"
          value={choice.soft}
          min={-LIMITS.soft}
          max={LIMITS.soft}
          onChange={(soft) => change({ soft })}
        />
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
        <Chip icon={Hand} pressed={real} onClick={() => setDevice({ realDice: !real })}>
          Real dice
        </Chip>
        {gm && (
          <Chip icon={EyeOff} pressed={secret} onClick={() => change({ secret: !secret })}>
            Secret
          </Chip>
        )}
      </div>
    </div>
  );
}
