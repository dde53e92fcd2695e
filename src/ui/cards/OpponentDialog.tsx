import { type ReactNode, useState } from 'react';
import { Rulings, type Subject } from '../../store/play/rulings';
import { type CardOpponent, opposingIds } from '../../table/cards/model/action';
import { ORDINARY_SCORE } from '../../table/cards/model/sheet';
import { byId } from '../../table/model/ids';
import { LIMITS } from '../../table/model/limits';
import { ChipSet } from '../controls/ChipSet';
import type { Closable } from '../controls/Dialog';
import { NumberField } from '../controls/NumberField';
import { optionsOf, Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import { OpponentForm } from '../gm/Opposing';
import { useSheet } from '../table/open-table';
import { useOpposed } from './use-opposed';
import { useCardView } from './use-plan';

export function OpponentDialog({ subject, onClose }: Closable & { subject: Subject }): ReactNode {
  const { current, attribute } = useOpposed(subject);
  const rulings = useStore(Rulings);
  const { roster, attributes } = useCardView();
  const others = roster.filter(({ id }) => id !== (subject.sheet ? subject.sheet.id : subject.entry.characterId));
  const start = current?.opponent ?? rulings.lastOpponents.cards;
  const [characterIds, setCharacterIds] = useState(() => opposingIds(start).filter((id) => byId(others, id)));
  /** Null follows the action's own attribute, through any overruling. */
  const [attributeId, setAttributeId] = useState(
    current?.opponent?.kind === 'characters' ? current.opponent.attributeId : null,
  );
  const alone = useSheet(characterIds.length === 1 ? (characterIds[0] ?? null) : null);
  const powers = alone?.game === 'cards' ? alone.powers : [];
  const [value, setValue] = useState(current?.value ?? (start?.kind === 'score' ? start.value : ORDINARY_SCORE));
  const oppose = async (opponent: CardOpponent | null): Promise<void> => {
    if (await rulings.opposePlay(subject, opponent)) onClose();
  };
  return (
    <OpponentForm
      title="Opposed action"
      onOppose={() =>
        oppose(characterIds.length > 0 ? { kind: 'characters', characterIds, attributeId } : { kind: 'score', value })
      }
      opposed={current !== null}
      onClear={() => oppose(null)}
      onClose={onClose}
    >
      <p className="hint">
        Type a nameless opponent’s attribute, or choose who opposes. A group opposes with its best.
      </p>
      <ChipSet label="Opponents" rows={others} chosen={characterIds} onChange={setCharacterIds} />
      {characterIds.length > 0 ? (
        <Select
          label="Opposes with"
          value={attributeId ?? attribute?.id ?? null}
          options={[
            ...(attribute ? [] : [[null, 'The action’s attribute'] as const]),
            ...optionsOf([...attributes, ...powers]),
          ]}
          onChange={(id) => setAttributeId(id === attribute?.id ? null : id)}
        />
      ) : (
        <NumberField
          label="Opponent’s attribute"
          first
          value={value}
          min={0}
          max={LIMITS.cardAttribute}
          onChange={setValue}
        />
      )}
    </OpponentForm>
  );
}
