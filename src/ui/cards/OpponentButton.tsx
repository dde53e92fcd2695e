import { type ReactNode, useState } from 'react';
import { Rulings, type Subject } from '../../store/play/rulings';
import { type CardOpponent, opposingIds, type Opposition } from '../../table/cards/model/action';
import { ORDINARY_SCORE } from '../../table/cards/model/sheet';
import { type Attribute, attributeOfPlay } from '../../table/cards/model/table';
import { plannedOpposition } from '../../table/cards/plans/opposition';
import { planPlay } from '../../table/cards/plans/play';
import { byId } from '../../table/model/ids';
import { LIMITS } from '../../table/model/limits';
import { ChipSet } from '../controls/ChipSet';
import type { Closable } from '../controls/Dialog';
import { NumberField } from '../controls/NumberField';
import { optionsOf, Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import { OpponentForm, OpponentOpener } from '../gm/Opposing';
import { useDraft } from '../table/current-action';
import { ofGame, useSheet } from '../table/open-table';
import { useCardView, useSheetReader } from './use-plan';

interface Opposed {
  current: Opposition | null;
  /** The attribute that the action is made with, if that is known yet. */
  attribute: Attribute | undefined;
}

function OpponentDialog({ subject, onClose }: Closable & { subject: Subject }): ReactNode {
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

/** Who opposes a subject as things stand. */
function useOpposed({ entry, sheet, action }: Subject): Opposed {
  const view = useCardView();
  const open = byId(view.actions, action?.id);
  const draft = useDraft({ characterId: sheet?.id ?? '', action });
  const plan = sheet && planPlay(view, ofGame(sheet, 'cards'), open, draft);
  const sheetOf = useSheetReader(opposingIds(plan?.opponent));
  if (entry?.kind === 'play') return { current: entry.opponent, attribute: attributeOfPlay(view, entry) };
  return {
    current: plan ? plannedOpposition(view, plan, sheetOf) : null,
    attribute: byId(view.attributes, plan?.attribute?.opposedId),
  };
}

export function OpponentButton({ subject }: { subject: Subject }): ReactNode {
  const { current } = useOpposed(subject);
  return (
    <OpponentOpener
      subject={subject}
      opposed={current !== null}
      opens={(held, onClose) => <OpponentDialog subject={held} onClose={onClose} />}
    >
      Opponent{typeof current?.value === 'number' && ` +${current.value}`}
    </OpponentOpener>
  );
}
