import type { ReactNode } from 'react';
import { Sheets } from '../../store/table/sheets';
import { handByEdge, uses } from '../../table/cards/model/extras';
import type { CardSheet, Weapon } from '../../table/cards/model/sheet';
import { ARTS } from '../../table/cards/model/spell';
import { byId } from '../../table/model/ids';
import { LIMITS } from '../../table/model/limits';
import type { Sheet } from '../../table/sheet';
import { Check } from '../controls/Check';
import { FurtherDown } from '../controls/first-screen';
import { NumberField } from '../controls/NumberField';
import { Section } from '../controls/Section';
import { type Option, optionsOf, Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import { Editor } from '../sheet/Editor';
import { linesFor } from '../sheet/LineField';
import { type RowFieldsProps, Rows } from '../sheet/Rows';
import { saver } from '../sheet/edits';
import { ofGame } from '../table/open-table';
import { PowerEditor } from './PowerEditor';
import { FIELD_GRID, ScoreEditor } from './ScoreEditor';
import { EXAMPLES } from './examples';
import { useCardView } from './use-plan';

/** A list, not a typed number: typing 12 would pass through 1, and discard the hand. */
const HAND_SIZES = Array.from({ length: LIMITS.handSize }, (_, index): Option<number> => [
  index + 1,
  String(index + 1),
]);

const EDGES = Array.from({ length: LIMITS.edge + 1 }, (_, edge): Option<number> => [edge, String(edge)]);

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

export function CardEditor(props: { sheet: Sheet }): ReactNode {
  const sheets = useStore(Sheets);
  const sheet = ofGame(props.sheet, 'cards');
  const view = useCardView();
  const save = saver<CardSheet>(sheets, sheet.id);
  async function setEdge(edge: number): Promise<void> {
    const follows = uses(view, 'handByEdge') && sheet.handSize === handByEdge(sheet.edge);
    if ((await save('edge')(edge)) && follows) await save('handSize')(handByEdge(edge));
  }
  return (
    <Editor sheet={sheet} derivedIds={uses(view, 'spells') ? ARTS : undefined}>
      <ScoreEditor sheet={sheet} />
      <Section title="Hand">
        <div className={FIELD_GRID}>
          <Select label="Hand size" value={sheet.handSize} options={HAND_SIZES} onChange={save('handSize')} />
          {uses(view, 'handByEdge') ? (
            <Select label="Edge" value={sheet.edge} options={EDGES} onChange={setEdge} />
          ) : (
            <NumberField label="Edge" value={sheet.edge} min={0} max={LIMITS.edge} onChange={save('edge')} />
          )}
        </div>
        <p className="hint">After a card worth no more than the Edge, another may be played with it.</p>
      </Section>
      <FurtherDown>
        <Rows characterId={sheet.id} list="skills" noun="skill" rows={sheet.skills} blank={{}} />
        <PowerEditor sheet={sheet} />
        <Rows
          characterId={sheet.id}
          list="weapons"
          noun="weapon"
          rows={sheet.weapons}
          shared={sheet.skills}
          blank={{ damage: 1, ranged: false, skillId: null }}
          lines={linesFor(view, sheet, 'weapons', EXAMPLES[view.deck].weapon)}
          Under={WeaponFields}
        />
        <Rows
          characterId={sheet.id}
          list="armour"
          noun="armour"
          rows={sheet.armour}
          blank={{ protection: 1 }}
          lines={linesFor(view, sheet, 'armour', EXAMPLES[view.deck].armour)}
          Under={ArmourFields}
        />
      </FurtherDown>
    </Editor>
  );
}
