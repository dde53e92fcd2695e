import { type ReactNode, useState } from 'react';
import { Sheets } from '../../store/table/sheets';
import { FOUR_SCORES, hasFourScores, uses } from '../../table/cards/model/extras';
import { type CardSheet, scoreOf } from '../../table/cards/model/sheet';
import { isolated } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import { LIMITS } from '../../table/model/limits';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { Explain } from '../controls/Explain';
import { EnteredNumber } from '../controls/NumberField';
import { Section } from '../controls/Section';
import { TextField } from '../controls/TextField';
import { useStore } from '../controls/stores';
import { DescribeButton, DescriptionField, Descriptions } from '../sheet/Description';
import { useCardView } from './use-plan';

export const FIELD_GRID = 'grid grid-cols-[repeat(auto-fit,minmax(min(max(8rem,40%),100%),1fr))] gap-2';

/** A hero's attributes, or the four scores of an NPC that has them. */
export function ScoreEditor({ sheet }: { sheet: CardSheet }): ReactNode {
  const sheets = useStore(Sheets);
  const view = useCardView();
  // Decided once, since a pair differs for a moment at each change.
  const [four, setFour] = useState(() => hasFourScores(view, sheet, byId(view.roster, sheet.id)?.npc ?? false));
  const scores = four ? FOUR_SCORES : view.attributes.map((each) => ({ name: nameOf(each), ids: [each.id] as const }));
  const coded = uses(view, 'codes') || sheet.attributes.some(({ code }) => code !== '');
  const [describing, setDescribing] = useState(false);
  const rows = sheet.attributes.filter(({ id }) => byId(view.attributes, id));
  const kept = sheet.attributes.filter(({ id }) => !byId(view.attributes, id));
  async function save(ids: readonly string[], field: string, value: unknown): Promise<boolean> {
    const saved = await Promise.all(
      ids.map((id) => sheets.edit({ characterId: sheet.id, row: { list: 'attributes', id } }, field, value)),
    );
    return saved.every(Boolean);
  }
  return (
    <Section title="Attributes">
      <div className={coded ? 'grid grid-cols-[repeat(auto-fit,minmax(min(10.5rem,100%),1fr))] gap-2' : FIELD_GRID}>
        {scores.map(({ name, ids }) => (
          <div key={ids[0]} className="flex items-end gap-1">
            <EnteredNumber
              className="min-w-0 flex-1"
              label={name}
              value={scoreOf(sheet, ids[0])}
              min={0}
              max={LIMITS.cardAttribute}
              onChange={(value) => save(ids, 'value', value)}
            />
            {coded && (
              <TextField
                bare
                className="w-11 shrink-0 *:px-0 *:text-center *:uppercase"
                label={`Code of ${isolated(name)}`}
                placeholder="–"
                value={byId(sheet.attributes, ids[0])?.code ?? ''}
                onChange={(typed) => save(ids, 'code', typed.trim().slice(-1).toUpperCase())}
              />
            )}
          </div>
        ))}
      </div>
      {describing ? (
        rows.map((row) => <DescriptionField key={row.id} characterId={sheet.id} list="attributes" row={row} />)
      ) : (
        <Descriptions rows={rows} />
      )}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        {four && <Button onClick={() => setFour(false)}>Edit all eight</Button>}
        <DescribeButton list="attributes" on={describing} onChange={setDescribing} />
        {coded && <Explain term="Code" says="Code, the small box" className="hint ml-auto" />}
      </div>
      {kept.length > 0 && (
        <p className="hint">
          Kept from another deck: {kept.map(({ name, value }) => `${isolated(name)} ${value}`).join(', ')}.
        </p>
      )}
    </Section>
  );
}
