import type { ReactNode } from 'react';
import type { DamageRule } from '../../rules/dice/attack';
import { TableSettings } from '../../store/table/settings';
import { Check } from '../controls/Check';
import { type Option, Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import { PriceSettings } from '../maker/PriceSettings';
import { useDiceView } from './use-plan';

const DAMAGE_OPTIONS: Option<DamageRule>[] = [
  ['margin', 'The margin plus the weapon’s bonus'],
  ['fixed', 'Fixed: the weapon’s bonus, at least 1'],
  ['none', 'None: the GM gives it by hand'],
];

export function Settings(): ReactNode {
  const settings = useStore(TableSettings);
  const { chainRaises, damageRule } = useDiceView();
  return (
    <>
      <Check
        checked={chainRaises}
        hint="An extra die that shows its highest face adds another."
        onChange={(on) => settings.setChainRaises(on)}
      >
        Chained raises
      </Check>
      <Select
        label="Damage in a fight"
        value={damageRule}
        options={DAMAGE_OPTIONS}
        onChange={(rule) => settings.setDamageRule(rule)}
      />
      <PriceSettings />{' '}
    </>
  );
}
