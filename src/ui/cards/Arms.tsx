import type { ReactNode } from 'react';
import type { CardSheet } from '../../table/cards/model/sheet';
import { signed } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Section } from '../controls/Section';

function ArmsLine({ name, notes, effect }: { name: string; notes: string; effect: string }): ReactNode {
  return (
    <li className="flex items-baseline gap-3">
      <span className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-2">
        {name} <span className="text-xs text-soft">{notes}</span>
      </span>{' '}
      <span className="shrink-0 text-sm font-semibold">{effect}</span>
    </li>
  );
}

export function Arms({ sheet: { weapons, armour, skills } }: { sheet: CardSheet }): ReactNode {
  if (weapons.length + armour.length === 0) return null;
  return (
    <Section title="Weapons and armour">
      <ul className="space-y-1.5">
        {weapons.map((weapon) => (
          <ArmsLine
            key={weapon.id}
            name={nameOf(weapon)}
            notes={[weapon.ranged ? 'Ranged' : 'Close', byId(skills, weapon.skillId)?.name].filter(Boolean).join(' · ')}
            effect={`damage ${signed(weapon.damage)}`}
          />
        ))}
        {armour.map((piece) => (
          <ArmsLine
            key={piece.id}
            name={nameOf(piece)}
            notes="Armour"
            effect={`protects ${Math.abs(piece.protection)}`}
          />
        ))}
      </ul>
    </Section>
  );
}
