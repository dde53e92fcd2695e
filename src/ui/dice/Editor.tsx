import { type ReactNode, useMemo } from 'react';
import { skillsSuitedTo, startsOn } from '../../table/dice/model/arms';
import { usualAttribute } from '../../table/dice/model/setup';
import { AMOUNTS, type DiceSheet, type Modifier, MODIFIER_KINDS, MODIFIER_SOURCES } from '../../table/dice/model/sheet';
import { capitalised } from '../../table/log/phrases';
import { clamp, LIMITS } from '../../table/model/limits';
import type { Sheet } from '../../table/sheet';
import { Check } from '../controls/Check';
import { ChipSet } from '../controls/ChipSet';
import { FurtherDown } from '../controls/first-screen';
import { NumberField } from '../controls/NumberField';
import { type Option, optionsOf, Select } from '../controls/Select';
import { Editor } from '../sheet/Editor';
import { linesFor } from '../sheet/LineField';
import { type RowFieldsProps, Rows } from '../sheet/Rows';
import { ofGame, useView } from '../table/open-table';
import { DIE_OPTIONS } from './Adjustments';

const named = <T extends string>(words: readonly T[]): Option<T>[] => words.map((word) => [word, capitalised(word)]);

const KIND_HINTS = {
  inherent: 'Adds to the skill’s rank, or takes from it.',
  static: 'Adds dice of its own type.',
  soft: 'A bonus rerolls failures; a penalty rerolls successes.',
};

const BLANK: Omit<Modifier, 'id' | 'name'> = {
  source: 'advantage',
  kind: 'inherent',
  amount: 1,
  die: 6,
  skillIds: null,
  always: false,
  damage: 0,
};

/** The skills that a weapon or armour starts with. Always on for all skills, a sword would add its dice to Persuasion. */
function armsFields(
  source: 'weapon' | 'armour',
  skillIds: Modifier['skillIds'],
  { skills, modifiers }: Pick<DiceSheet, 'skills' | 'modifiers'>,
): Pick<Modifier, 'source' | 'kind' | 'skillIds' | 'always'> {
  const suited = skillsSuitedTo(source, skills);
  const own = skillIds?.some((id) => suited.includes(id)) ? skillIds : suited.slice(0, 1);
  const scope = { source, skillIds: source === 'armour' ? suited : own };
  return { ...scope, kind: 'static', always: startsOn(scope, modifiers) };
}

function ModifierFields({
  row: modifier,
  shared: { skills, modifiers },
  save,
}: RowFieldsProps<Modifier, Pick<DiceSheet, 'skills' | 'modifiers'>>): ReactNode {
  const { kind, amount, skillIds } = modifier;
  async function setKind(next: Modifier['kind']): Promise<void> {
    const { min, max } = AMOUNTS[next];
    if (amount < min || amount > max) await save('amount')(clamp(amount, min, max));
    await save('kind')(next);
  }
  async function setSource(source: Modifier['source']): Promise<void> {
    if (!(await save('source')(source)) || (source !== 'weapon' && source !== 'armour')) return;
    const arms = armsFields(source, skillIds, { skills, modifiers: modifiers.filter(({ id }) => id !== modifier.id) });
    await setKind(arms.kind);
    await save('skillIds')(arms.skillIds);
    await save('always')(arms.always);
  }
  return (
    <>
      <Select label="Source" value={modifier.source} options={named(MODIFIER_SOURCES)} onChange={setSource} />
      <Select label="Kind" value={kind} options={named(MODIFIER_KINDS)} onChange={setKind} />
      <NumberField label="Amount" value={amount} {...AMOUNTS[kind]} onChange={save('amount')} />
      {kind === 'static' && (
        <Select label="Die type" value={modifier.die} options={DIE_OPTIONS} onChange={save('die')} />
      )}
      {modifier.source === 'weapon' && (
        <NumberField
          label="Damage bonus"
          value={modifier.damage}
          min={-LIMITS.damage}
          max={LIMITS.damage}
          onChange={save('damage')}
        />
      )}
      <p className="hint col-span-full">{KIND_HINTS[kind]}</p>
      <Check checked={modifier.always} onChange={save('always')}>
        Always on
      </Check>
      <Check checked={skillIds === null} onChange={(all) => save('skillIds')(all ? null : [])}>
        All skills
      </Check>
      {skillIds && (
        <div className="col-span-full">
          <ChipSet label="Applies to" rows={skills} chosen={skillIds} onChange={save('skillIds')} />
        </div>
      )}
    </>
  );
}

function DieField({ row: attribute, save }: RowFieldsProps<DiceSheet['attributes'][number]>): ReactNode {
  return (
    <Select bare className="w-20" label="Die type" value={attribute.die} options={DIE_OPTIONS} onChange={save('die')} />
  );
}

function SkillFields({
  row: skill,
  shared: attributes,
  save,
}: RowFieldsProps<DiceSheet['skills'][number], DiceSheet['attributes']>): ReactNode {
  return (
    <>
      <NumberField label="Rank" value={skill.rank} min={1} max={LIMITS.pool} onChange={save('rank')} />
      <Select<string | null>
        label="Usual attribute"
        value={usualAttribute(attributes, skill)?.id ?? null}
        options={optionsOf(attributes)}
        onChange={save('attributeId')}
      />
      <div className="self-end">
        <Check checked={skill.defense} onChange={save('defense')}>
          Defense
        </Check>
      </div>
    </>
  );
}

export function DiceEditor(props: { sheet: Sheet }): ReactNode {
  const { id, attributes, skills, modifiers } = ofGame(props.sheet, 'dice');
  const view = useView();
  const forModifiers = useMemo(() => ({ skills, modifiers }), [skills, modifiers]);
  const firstId = attributes[0]?.id ?? null;
  return (
    <Editor sheet={props.sheet}>
      <Rows
        characterId={id}
        list="attributes"
        noun="attribute"
        rows={attributes}
        blank={{ die: 6 }}
        lines={linesFor(view, props.sheet, 'attributes', 'Might d8')}
        Beside={DieField}
      />
      <Rows
        characterId={id}
        list="skills"
        noun="skill"
        rows={skills}
        shared={attributes}
        blank={{ rank: 1, attributeId: firstId, defense: false }}
        lines={linesFor(
          view,
          props.sheet,
          'skills',
          `Swordplay 4 ${(attributes[1] ?? attributes[0])?.name ?? ''}`.trim(),
        )}
        Under={SkillFields}
      />
      <FurtherDown>
        <Rows
          characterId={id}
          list="modifiers"
          noun="modifier"
          rows={modifiers}
          shared={forModifiers}
          blank={BLANK}
          kinds={{
            weapon: { ...BLANK, ...armsFields('weapon', null, forModifiers) },
            armour: { ...BLANK, ...armsFields('armour', null, forModifiers) },
          }}
          lines={linesFor(view, props.sheet, 'modifiers', 'Sabre +2d6')}
          Under={ModifierFields}
        />
      </FurtherDown>
    </Editor>
  );
}
