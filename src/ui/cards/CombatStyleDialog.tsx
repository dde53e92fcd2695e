import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { DIFFICULTIES } from '../../rules/cards/ladder';
import { TableSettings } from '../../store/table/settings';
import { difficultyText } from '../../table/cards/log/names';
import { CLASHES, type CombatStyle } from '../../table/cards/model/combat-style';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { Section } from '../controls/Section';
import { type Option, optionsOf, Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import { useCardView } from './use-plan';

const CLASH_NAMES = {
  closeAttack: 'Close attack',
  rangedAttack: 'Ranged attack',
  closeDefence: 'Close defence',
  rangedDefence: 'Ranged defence',
};
const LEVELS = DIFFICULTIES.map((difficulty): Option<number> => [difficulty, difficultyText(difficulty)]);
const BASES: Option<CombatStyle['heroDamage']>[] = [
  ['margin', 'The margin'],
  ['total', 'The total'],
  ['attribute', 'An attribute'],
];
const TIMES = Array.from({ length: 10 }, (_, index): Option<number> => [index + 1, `× ${index + 1}`]);
const GRID = 'grid grid-cols-2 items-end gap-2';

export function CombatStyleDialog({ onClose }: Closable): ReactNode {
  const settings = useStore(TableSettings);
  const { combat, attributes, deck } = useCardView();
  const options = optionsOf(attributes);
  const set =
    <K extends keyof CombatStyle>(field: K) =>
    (value: CombatStyle[K]) =>
      settings.changeCombatStyle({ [field]: value });
  const attributeOr = (field: 'npcDamageId' | 'protectionId' | 'healthId', label: string, none: string): ReactNode => (
    <Select<string | null>
      label={label}
      value={combat[field]}
      options={[[null, none], ...options]}
      onChange={set(field)}
    />
  );
  return (
    <Dialog title="Combat style" onClose={onClose}>
      {CLASHES.map((name) => {
        const clash = combat[name];
        return (
          <Section key={name} title={CLASH_NAMES[name]}>
            <div role="group" aria-label={CLASH_NAMES[name]} className={`${GRID} sm:grid-cols-3`}>
              <Select
                className="max-sm:col-span-2"
                label="Difficulty"
                value={clash.difficulty}
                options={LEVELS}
                onChange={(difficulty) => set(name)({ ...clash, difficulty })}
              />
              <Select
                label="Hero plays"
                value={clash.attributeId}
                options={options}
                onChange={(attributeId) => set(name)({ ...clash, attributeId })}
              />
              <Select
                label="Against"
                value={clash.againstId}
                options={options}
                onChange={(againstId) => set(name)({ ...clash, againstId })}
              />
            </div>
          </Section>
        );
      })}
      <Section title="Damage">
        <p className="hint">The weapon’s bonus is added, and protection comes off.</p>
        <div className={GRID}>
          <Select label="A hero’s damage" value={combat.heroDamage} options={BASES} onChange={set('heroDamage')} />
          {combat.heroDamage === 'attribute' && (
            <Select
              label="Damage attribute"
              value={combat.heroDamageId}
              options={options}
              onChange={set('heroDamageId')}
            />
          )}
        </div>
        {attributeOr('npcDamageId', 'An NPC’s damage', 'The attribute it attacks with')}
        {attributeOr('protectionId', 'Protection besides armour', 'None')}
      </Section>
      <Section title="Health">
        <div className={GRID}>
          {attributeOr('healthId', 'An NPC’s health', 'By Edge')}
          {combat.healthId !== null && (
            <Select label="Times" value={combat.healthTimes} options={TIMES} onChange={set('healthTimes')} />
          )}
        </div>
        <p className="hint">For NPCs who join a fight from now on, unless their sheet has a health counter.</p>
      </Section>
      <Button icon={RotateCcw} once onClick={() => settings.restoreCombatStyle(deck)}>
        Use the deck’s own style
      </Button>
    </Dialog>
  );
}
