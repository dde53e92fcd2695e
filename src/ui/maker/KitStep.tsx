import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { HeroMaker } from '../../store/table/hero-maker';
import type { CardSheet } from '../../table/cards/model/sheet';
import { usualAttribute } from '../../table/dice/model/setup';
import type { DiceSheet } from '../../table/dice/model/sheet';
import {
  heldRows,
  type KitList,
  kitLists,
  offeredNames,
  powerNamed,
  withKit,
  withoutKit,
} from '../../table/making/kit';
import { traitsOf } from '../../table/heroes/prices';
import { capitalised } from '../../table/log/phrases';
import { byId, withRow } from '../../table/model/ids';
import { LIMITS } from '../../table/model/limits';
import { idByName, nameOf } from '../../table/model/names';
import type { View } from '../../table/view';
import { Button, Chip } from '../controls/Button';
import { Form } from '../controls/Form';
import { Section } from '../controls/Section';
import { optionsOf, Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import { Input } from '../controls/TextField';
import type { StepProps } from './step';
import { TraitRow } from './TraitRow';

const NOUNS: Record<KitList, string> = { skills: 'skill', powers: 'power', weapons: 'weapon' };

function SkillAttribute({ sheet, skillId }: { sheet: DiceSheet; skillId: string | null }): ReactNode {
  const maker = useStore(HeroMaker);
  const skill = byId(sheet.skills, skillId);
  return (
    skill && (
      <div className="my-1 max-w-36">
        <Select
          bare
          label={`Attribute of ${nameOf(skill)}`}
          value={usualAttribute(sheet.attributes, skill)?.id ?? ''}
          options={optionsOf(sheet.attributes)}
          onChange={(attributeId) =>
            maker.change({ sheet: { ...sheet, skills: withRow(sheet.skills, { ...skill, attributeId }) } })
          }
        />
      </div>
    )
  );
}

function KitChoices({ view, draft: { sheet }, list }: StepProps & { list: KitList }): ReactNode {
  const maker = useStore(HeroMaker);
  const [typed, setTyped] = useState('');
  const add = (line: string): void => maker.change({ sheet: withKit(view, sheet, list, line) });
  const scored = list === 'powers' ? 'intensity' : list === 'skills' && sheet.game === 'dice' ? 'skill' : null;
  return (
    <>
      <div role="group" aria-label={capitalised(list)} className="flex flex-wrap gap-1.5">
        {offeredNames(view, sheet, list).map((name) => {
          const id = idByName(heldRows(sheet, list), name);
          return (
            <Chip
              key={name}
              pressed={id !== null}
              onClick={() => (id === null ? add(name) : maker.change({ sheet: withoutKit(sheet, list, id) }))}
            >
              {nameOf({ name })}
            </Chip>
          );
        })}
      </div>
      <Form
        className="grid grid-cols-[minmax(0,1fr)_auto] gap-2"
        onSubmit={() => {
          add(typed);
          setTyped('');
        }}
      >
        <Input
          bare
          label={`Another ${NOUNS[list]}`}
          placeholder={`Another ${NOUNS[list]}`}
          value={typed}
          onChange={setTyped}
          extra={{ maxLength: LIMITS.name }}
        />
        <Button type="submit" icon={Plus} label={`Add ${NOUNS[list]}`} />
      </Form>
      <div className="empty:hidden">
        {traitsOf(view, sheet)
          .filter(({ kind }) => kind === scored)
          .map((trait) => (
            <TraitRow key={trait.id} view={view} trait={trait}>
              {sheet.game === 'dice' && <SkillAttribute sheet={sheet} skillId={trait.rowId} />}
            </TraitRow>
          ))}
      </div>
    </>
  );
}

/** The cards have decided how many powers there are and how strong, which leaves what each one is. */
function DealtPowers({ view, sheet }: { view: View; sheet: CardSheet }): ReactNode {
  const maker = useStore(HeroMaker);
  if (sheet.powers.length === 0) return <p className="hint">No cards were left for a power.</p>;
  return sheet.powers.map((power, at) => {
    const change = (fields: object): void =>
      maker.change({ sheet: { ...sheet, powers: withRow(sheet.powers, { ...power, ...fields }) } });
    return (
      <div key={power.id} className="grid grid-cols-2 items-end gap-2 cramped:grid-cols-1">
        <Select
          label={`Power ${at + 1}, intensity ${power.intensity}`}
          value={power.name}
          options={offeredNames(view, sheet, 'powers').map((name) => [name, nameOf({ name })])}
          onChange={(name) => change(powerNamed(sheet, name))}
        />
        <Input
          label={`Name of power ${at + 1}`}
          value={power.name}
          onChange={(name) => change({ name })}
          extra={{ maxLength: LIMITS.name }}
        />
      </div>
    );
  });
}

export function KitStep({ view, draft }: StepProps): ReactNode {
  const { sheet, way } = draft;
  return kitLists(view, sheet).map((list) => (
    <Section key={list} title={capitalised(list)}>
      {list === 'powers' && way === 'deal' && sheet.game === 'cards' ? (
        <DealtPowers view={view} sheet={sheet} />
      ) : (
        <KitChoices view={view} draft={draft} list={list} />
      )}
    </Section>
  ));
}
