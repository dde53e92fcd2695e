import type { ReactNode } from 'react';
import { Sheets } from '../../store/table/sheets';
import { type CardSheet, scoreOf } from '../../table/cards/model/sheet';
import { byId } from '../../table/model/ids';
import { LIMITS } from '../../table/model/limits';
import { nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import { NumberField } from '../controls/NumberField';
import { Section } from '../controls/Section';
import { type Option, Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import { saver } from '../sheet/edits';
import { Rows } from '../sheet/Rows';
import { ofGame } from '../table/open-table';
import { useCardView } from './next-play';

/** A list, not a typed number: typing 12 would pass through 1, and discard the hand. */
const HAND_SIZES = Array.from({ length: LIMITS.handSize }, (_, index): Option<number> => [
  index + 1,
  String(index + 1),
]);

const GRID = 'grid grid-cols-[repeat(auto-fit,minmax(min(max(8rem,40%),100%),1fr))] gap-2';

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
    </>
  );
}
