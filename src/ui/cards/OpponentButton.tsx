import { type ReactNode, useState } from 'react';
import { Drafts } from '../../store/play/drafts';
import { Rulings, type Subject } from '../../store/play/rulings';
import { abilitiesOf } from '../../table/cards/model/ability';
import type { CardOpponent, Opposition } from '../../table/cards/model/action';
import { ORDINARY_SCORE } from '../../table/cards/model/sheet';
import { type Attribute, attributeOfPlay } from '../../table/cards/model/table';
import { byId } from '../../table/model/ids';
import { LIMITS } from '../../table/model/limits';
import { ChipSet } from '../controls/ChipSet';
import type { Closable } from '../controls/Dialog';
import { NumberField } from '../controls/NumberField';
import { optionsOf, Select } from '../controls/Select';
import { useSelect, useStore } from '../controls/stores';
import { OpponentForm, OpponentOpener } from '../gm/Opposing';
import { useSheet } from '../table/open-table';
import { useCardView } from './next-play';

interface Opposed {
  current: Opposition | null;
  /** The attribute that the action is made with, if that is known yet. */
  attribute: Attribute | undefined;
}

function OpponentDialog({
  subject,
  current,
  attribute,
  onClose,
}: Closable & Opposed & { subject: Subject }): ReactNode {
  const rulings = useStore(Rulings);
  const { roster, attributes } = useCardView();
  const others = roster.filter(({ id }) => id !== (subject.sheet ? subject.sheet.id : subject.entry.characterId));
  const start: Partial<Opposition> = current ?? rulings.lastOpponents.cards ?? {};
  const [characterIds, setCharacterIds] = useState(() => start.characterIds?.filter((id) => byId(others, id)) ?? []);
  /** Null follows the action's own attribute, through any overruling. */
  const [attributeId, setAttributeId] = useState(current?.attributeId ?? null);
  const alone = useSheet(characterIds.length === 1 ? (characterIds[0] ?? null) : null);
  const powers = alone?.game === 'cards' ? alone.powers : [];
  const [value, setValue] = useState(start.value ?? ORDINARY_SCORE);
  const oppose = async (opponent: CardOpponent | null): Promise<void> => {
    if (await rulings.opposePlay(subject, opponent)) onClose();
  };
  return (
    <OpponentForm
      title="Opposed action"
      onOppose={() => oppose(characterIds.length > 0 ? { characterIds, attributeId } : { value })}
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

export function OpponentButton({ subject }: { subject: Subject }): ReactNode {
  const drafts = useStore(Drafts);
  const view = useCardView();
  const drafted = useSelect(
    Drafts,
    () => subject.sheet && drafts.of({ characterId: subject.sheet.id, action: subject.action }).attributeId,
  );
  const opposedOf = ({ entry, sheet, action }: Subject): Opposed => {
    if (entry?.kind === 'play') return { current: entry.opponent, attribute: attributeOfPlay(view, entry) };
    const open = byId(view.actions, action?.id);
    const abilities = sheet?.game === 'cards' ? abilitiesOf(view, sheet) : [];
    const attribute = byId(view.attributes, byId(abilities, open?.ruledId ?? drafted ?? open?.suggestedId)?.opposedId);
    return { current: facing(open?.opponent ?? null, attribute?.id), attribute };
  };
  const { current } = opposedOf(subject);
  return (
    <OpponentOpener
      subject={subject}
      opposed={current !== null}
      opens={(held, onClose) => <OpponentDialog subject={held} {...opposedOf(held)} onClose={onClose} />}
    >
      Opponent{typeof current?.value === 'number' && ` +${current.value}`}
    </OpponentOpener>
  );
}
