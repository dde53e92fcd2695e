import type { ReactNode } from 'react';
import { Sheets } from '../../store/table/sheets';
import { uses } from '../../table/cards/model/extras';
import {
  type CardSheet,
  kindredIn,
  ORDINARY_SCORE,
  type Power,
  POWER_USES,
  scoreOf,
} from '../../table/cards/model/sheet';
import { type Art, ART_ATTRIBUTES, ARTS, LEAST_SPELL, spellPoints } from '../../table/cards/model/spell';
import type { Attribute } from '../../table/cards/model/table';
import { capitalised } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import { LIMITS } from '../../table/model/limits';
import { Check } from '../controls/Check';
import { NumberField } from '../controls/NumberField';
import { Section } from '../controls/Section';
import { Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import { linesFor } from '../sheet/LineField';
import { type RowFieldsProps, Rows } from '../sheet/Rows';
import { FIELD_GRID } from './ScoreEditor';
import { artOptions, PartFields } from './Spells';
import { useCardView } from './use-plan';

const USES: Record<Power['use'], string> = {
  action: 'An action',
  close: 'A close attack',
  ranged: 'A ranged attack',
  armour: 'Armour',
};

function PowerFields({ row: power, shared: attributes, save }: RowFieldsProps<Power, Attribute[]>): ReactNode {
  return (
    <>
      <NumberField
        label="Intensity"
        term="Intensity"
        value={power.intensity}
        min={0}
        max={LIMITS.cardAttribute}
        onChange={save('intensity')}
      />
      <Select<string | null>
        label="Trump suit"
        term="Trump"
        value={kindredIn(attributes, power.trumpId)?.id ?? null}
        options={[[null, 'None'], ...attributes.map(({ id, suit }) => [id, capitalised(suit)] as const)]}
        onChange={save('trumpId')}
      />
      <Select
        label="Serves as"
        term="Serves as"
        value={power.use}
        options={POWER_USES.map((use) => [use, USES[use]])}
        onChange={save('use')}
      />
    </>
  );
}

function SpellFields({ row: spell, save }: RowFieldsProps<CardSheet['spells'][number]>): ReactNode {
  return (
    <>
      <Select label="Art" value={spell.art} options={artOptions(ARTS)} onChange={save('art')} />
      <PartFields spell={spell} save={save} />
    </>
  );
}

function Magic({ sheet }: { sheet: CardSheet }): ReactNode {
  const sheets = useStore(Sheets);
  const { id, counters, spells } = sheet;
  const arts = ARTS.filter((art) => byId(counters, art));
  function practise(art: Art, on: boolean): Promise<unknown> {
    const points = byId(counters, art) ?? spellPoints(art, scoreOf(sheet, ART_ATTRIBUTES[art]));
    return sheets.switchCounter(id, points, on);
  }
  return (
    <>
      <Section title="Magic">
        <div className={FIELD_GRID}>
          <Check checked={arts.includes('sorcery')} hint="Reason² points" onChange={(on) => practise('sorcery', on)}>
            Sorcerer
          </Check>
          <Check
            checked={arts.includes('mysticism')}
            hint="Spirit² points"
            onChange={(on) => practise('mysticism', on)}
          >
            Mystic
          </Check>
        </div>
      </Section>
      {arts.length + spells.length > 0 && (
        <Rows
          characterId={id}
          list="spells"
          noun="spell"
          rows={spells}
          blank={{ art: arts[0] ?? 'sorcery', ...LEAST_SPELL }}
          Under={SpellFields}
        />
      )}
    </>
  );
}

export function PowerEditor({ sheet }: { sheet: CardSheet }): ReactNode {
  const view = useCardView();
  const { attributes } = view;
  return (
    <>
      <Rows
        characterId={sheet.id}
        list="powers"
        noun="power"
        rows={sheet.powers}
        shared={attributes}
        blank={{ intensity: ORDINARY_SCORE, trumpId: attributes[0]?.id ?? null, use: 'action' }}
        lines={linesFor(view, sheet, 'powers', `Flight 6 ${attributes[1]?.name ?? ''}`.trim())}
        Under={PowerFields}
      />
      {(uses(view, 'spells') || sheet.spells.length > 0) && <Magic sheet={sheet} />}
    </>
  );
}
