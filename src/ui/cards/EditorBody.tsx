import type { ReactNode } from 'react';
import { Sheets } from '../../store/table/sheets';
import { type CardSheet, scoreOf, type Weapon } from '../../table/cards/model/sheet';
import { byId } from '../../table/model/ids';
import { LIMITS } from '../../table/model/limits';
import { nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import { Check } from '../controls/Check';
import { NumberField } from '../controls/NumberField';
import { Section } from '../controls/Section';
import { type Option, optionsOf, Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import { saver } from '../sheet/edits';
import { type RowFieldsProps, Rows } from '../sheet/Rows';
import { ofGame } from '../table/open-table';
import { useCardView } from './next-play';

/** A list, not a typed number: typing 12 would pass through 1, and discard the hand. */
const HAND_SIZES = Array.from({ length: LIMITS.handSize }, (_, index): Option<number> => [
  index + 1,
  String(index + 1),
]);

const GRID = 'grid grid-cols-[repeat(auto-fit,minmax(min(max(8rem,40%),100%),1fr))] gap-2';

const BONUS = { min: -LIMITS.damage, max: LIMITS.damage };

function WeaponFields({ row: weapon, shared: skills, save }: RowFieldsProps<Weapon, CardSheet['skills']>): ReactNode {
  return (
    <>
      <NumberField label="Damage bonus" value={weapon.damage} {...BONUS} onChange={save('damage')} />
      <Select<string | null>
        label="Skill"
        value={byId(skills, weapon.skillId)?.id ?? null}
        options={[[null, 'None'], ...optionsOf(skills)]}
        onChange={save('skillId')}
      />
      <div className="self-end">
        <Check checked={weapon.ranged} onChange={save('ranged')}>
          Ranged
        </Check>
      </div>
    </>
  );
}

function ArmourFields({ row: armour, save }: RowFieldsProps<CardSheet['armour'][number]>): ReactNode {
  return (
    <>
      <NumberField label="Protection" value={armour.protection} {...BONUS} onChange={save('protection')} />
      <p className="hint self-center">It comes off damage, whichever its sign.</p>
    </>
  );
}

export function EditorBody(props: { sheet: Sheet }): ReactNode {
  const sheets = useStore(Sheets);
  const sheet = ofGame(props.sheet, 'cards');
  const { attributes } = useCardView();
  const save = saver<CardSheet>(sheets, sheet.id);
  const kept = sheet.attributes.filter(({ id }) => !byId(attributes, id));
  return (
    <>
      <Section title="Attributes">
        <div className={GRID}>
          {attributes.map((attribute) => (
            <NumberField
              key={attribute.id}
              label={nameOf(attribute)}
              value={scoreOf(sheet, attribute.id)}
              min={0}
              max={LIMITS.cardAttribute}
              onChange={saver<{ value: number }>(sheets, sheet.id, { list: 'attributes', id: attribute.id })('value')}
            />
          ))}
        </div>
        {kept.length > 0 && (
          <p className="hint">
            Kept from another deck: {kept.map(({ name, value }) => `${name} ${value}`).join(', ')}.
          </p>
        )}
      </Section>
      <Section title="Hand">
        <div className={GRID}>
          <Select label="Hand size" value={sheet.handSize} options={HAND_SIZES} onChange={save('handSize')} />
          <NumberField label="Edge" value={sheet.edge} min={0} max={LIMITS.edge} onChange={save('edge')} />
        </div>
        <p className="hint">After a card worth no more than the Edge, another may be played with it.</p>
      </Section>
      <Rows characterId={sheet.id} list="skills" noun="skill" rows={sheet.skills} blank={{}} />
      <Rows
        characterId={sheet.id}
        list="weapons"
        noun="weapon"
        rows={sheet.weapons}
        shared={sheet.skills}
        blank={{ damage: 1, ranged: false, skillId: null }}
        Under={WeaponFields}
      />
      <Rows
        characterId={sheet.id}
        list="armour"
        noun="armour"
        rows={sheet.armour}
        blank={{ protection: 1 }}
        Under={ArmourFields}
      />
    </>
  );
}
