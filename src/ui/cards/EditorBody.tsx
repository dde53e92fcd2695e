import type { ReactNode } from 'react';
import { Sheets } from '../../store/table/sheets';
import { handByEdge, uses } from '../../table/cards/model/extras';
import type { CardSheet } from '../../table/cards/model/sheet';
import { LIMITS } from '../../table/model/limits';
import type { Sheet } from '../../table/sheet';
import { NumberField } from '../controls/NumberField';
import { Section } from '../controls/Section';
import { type Option, Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import { saver } from '../sheet/edits';
import { Rows } from '../sheet/Rows';
import { ofGame } from '../table/open-table';
import { useCardView } from './next-play';
import { PowerEditor } from './PowerEditor';
import { FIELD_GRID, ScoreEditor } from './ScoreEditor';

/** A list, not a typed number: typing 12 would pass through 1, and discard the hand. */
const HAND_SIZES = Array.from({ length: LIMITS.handSize }, (_, index): Option<number> => [
  index + 1,
  String(index + 1),
]);

const EDGES = Array.from({ length: LIMITS.edge + 1 }, (_, edge): Option<number> => [edge, String(edge)]);

export function EditorBody(props: { sheet: Sheet }): ReactNode {
  const sheets = useStore(Sheets);
  const sheet = ofGame(props.sheet, 'cards');
  const view = useCardView();
  const save = saver<CardSheet>(sheets, sheet.id);
  async function setEdge(edge: number): Promise<void> {
    const follows = uses(view, 'handByEdge') && sheet.handSize === handByEdge(sheet.edge);
    if ((await save('edge')(edge)) && follows) await save('handSize')(handByEdge(edge));
  }
  return (
    <>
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
      <Rows characterId={sheet.id} list="skills" noun="skill" rows={sheet.skills} blank={{}} />
      <PowerEditor sheet={sheet} />
    </>
  );
}
