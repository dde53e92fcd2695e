import type { ReactNode } from 'react';
import type { CardSheet } from '../../table/cards/model/sheet';
import { signed } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import { Section } from '../controls/Section';
import { EffectLine } from '../sheet/EffectLine';

export function Arms({ sheet: { weapons, armour, skills } }: { sheet: CardSheet }): ReactNode {
  if (weapons.length + armour.length === 0) return null;
  return (
    <Section title="Weapons and armour">
      <ul className="space-y-1.5">
        {weapons.map((weapon) => (
          <EffectLine
            key={weapon.id}
            row={weapon}
            notes={[weapon.ranged ? 'Ranged' : 'Close', byId(skills, weapon.skillId)?.name].filter(Boolean).join(' · ')}
            effect={`damage ${signed(weapon.damage)}`}
          />
        ))}
        {armour.map((piece) => (
          <EffectLine key={piece.id} row={piece} notes="Armour" effect={`protects ${Math.abs(piece.protection)}`} />
        ))}
      </ul>
    </Section>
  );
}
