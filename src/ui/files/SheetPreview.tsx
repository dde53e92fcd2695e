import { type ReactNode, useState } from 'react';
import { fitSheet, type Mapping, suggestMapping } from '../../table/cards/model/sheet';
import { counted, shownName } from '../../table/log/phrases';
import { countedHealth } from '../../table/model/health';
import { byId } from '../../table/model/ids';
import { copyName, nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import type { View } from '../../table/view';
import { Form, Submit } from '../controls/Form';
import { GAME_NAMES, GameMark } from '../pieces/GameMark';
import { MappingFields } from '../sheet/MappingFields';
import { UpdateOffer } from './UpdateOffer';

interface Props {
  sheet: Sheet;
  /** The table that it would join, or null for a new one. */
  view: View | null;
  action: string;
  onAccept: (sheet: Sheet) => unknown;
  /** Given where the user may update a character who is already at the table. */
  onUpdated?: (characterId: string) => void;
  children?: ReactNode;
}

/** What the character would fight with. */
function armsOf(sheet: Sheet): string {
  const ofSource = (source: 'weapon' | 'armour'): { name: string }[] =>
    sheet.game === 'dice'
      ? sheet.modifiers.filter((each) => each.source === source)
      : source === 'weapon'
        ? sheet.weapons
        : sheet.armour;
  const health = countedHealth(sheet);
  const listed = (title: string, rows: { name: string }[]): string | false =>
    rows.length > 0 && `${title}: ${rows.map(shownName).join(', ')}`;
  return [
    health && `Health ${health.value} of ${health.max}`,
    listed('Weapons', ofSource('weapon')),
    listed('Armour', ofSource('armour')),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Shows a character from elsewhere as it would join a table. */
export function SheetPreview({ sheet, view, action, onAccept, onUpdated, children }: Props): ReactNode {
  const [changed, setChanged] = useState<{ tableId?: string; mapping: Mapping }>();
  const pair = sheet.game === 'cards' && view?.game === 'cards' ? { sheet, to: view.attributes } : null;
  // Choices made for one table's attributes mean nothing to another's.
  const suggested = pair ? suggestMapping(pair.sheet.attributes, pair.to) : [];
  const mapping = changed && changed.tableId === view?.id ? changed.mapping : suggested;
  const clash = view?.roster.some(({ name }) => name === sheet.name) ?? false;
  const fitted = pair ? fitSheet(pair.sheet, pair.to, mapping) : sheet;
  const wrongGame = view !== null && view.game !== sheet.game;
  return (
    <Form onSubmit={() => !wrongGame && onAccept({ ...fitted, name: clash ? copyName(sheet.name) : sheet.name })}>
      <div className="flex items-center gap-3">
        <GameMark game={sheet.game} />
        <p>
          <span className="title block text-xl">{nameOf(sheet)}</span>{' '}
          <span className="hint">
            {[sheet.concept, GAME_NAMES[sheet.game], counted(sheet.skills.length, 'skill')]
              .filter(Boolean)
              .join(' · ')}{' '}
          </span>{' '}
          <span className="hint line-clamp-3">{armsOf(sheet)}</span>
        </p>
      </div>
      {children}
      {pair?.to.some(({ id }) => !byId(pair.sheet.attributes, id)) && (
        <MappingFields
          from={pair.sheet.attributes}
          to={pair.to}
          mapping={mapping}
          onChange={(next) => setChanged({ tableId: view?.id, mapping: next })}
        />
      )}
      {view && onUpdated && !wrongGame && <UpdateOffer sheet={fitted} view={view} onUpdated={onUpdated} />}
      {clash && !wrongGame && (
        <p className="hint">The table has a character of this name, so “{action}” adds this one as a copy.</p>
      )}
      {wrongGame ? (
        <p role="alert" className="text-bad">
          Wrong game: this character is for the {GAME_NAMES[sheet.game].toLowerCase()}, and that table plays the{' '}
          {GAME_NAMES[view.game].toLowerCase()}.
        </p>
      ) : (
        <Submit>{action}</Submit>
      )}
    </Form>
  );
}
