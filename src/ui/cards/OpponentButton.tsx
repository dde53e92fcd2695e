import { type ReactNode, useState } from 'react';
import { CardPlay } from '../../store/play/cards';
import type { CardOpponent } from '../../table/cards/commands/rulings';
import type { Opposition } from '../../table/cards/model/entry';
import { ORDINARY_SCORE } from '../../table/cards/model/sheet';
import { actionOf } from '../../table/model/action';
import { LIMITS } from '../../table/model/limits';
import { ChipSet } from '../controls/ChipSet';
import type { Closable } from '../controls/Dialog';
import { NumberField } from '../controls/NumberField';
import { optionsOf, Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import type { Subject } from '../game/screens';
import { OpponentForm, OpponentOpener } from '../gm/Opposing';
import { useCardView } from './next-play';

function OpponentDialog({
  subject,
  current,
  onClose,
}: Closable & { subject: Subject; current: Opposition | null }): ReactNode {
  const cardPlay = useStore(CardPlay);
  const { roster, attributes, actions } = useCardView();
  const actorId = subject.sheet ? subject.sheet.id : subject.entry.characterId;
  const [characterIds, setCharacterIds] = useState<string[]>([]);
  const [attributeId, setAttributeId] = useState(() => {
    const action = actionOf(actions, actorId);
    const played = attributes.find(
      ({ name }) => subject.entry?.kind === 'play' && name === subject.entry.attribute.name,
    );
    return played?.id ?? action?.ruledId ?? action?.suggestedId ?? attributes[0]?.id ?? '';
  });
  const [value, setValue] = useState(current?.value ?? ORDINARY_SCORE);
  const oppose = async (opponent: CardOpponent | null): Promise<void> => {
    if (await cardPlay.oppose(subject.target, opponent)) onClose();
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
      <ChipSet
        label="Opponents"
        rows={roster.filter(({ id }) => id !== actorId)}
        chosen={characterIds}
        onChange={setCharacterIds}
      />
      {characterIds.length > 0 ? (
        <Select label="Opposes with" value={attributeId} options={optionsOf(attributes)} onChange={setAttributeId} />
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
  const { actions } = useCardView();
  const current =
    (subject.sheet
      ? actionOf(actions, subject.sheet.id)?.opponent
      : subject.entry.kind === 'play'
        ? subject.entry.opponent
        : null) ?? null;
  return (
    <OpponentOpener
      opposed={current !== null}
      opens={(onClose) => <OpponentDialog subject={subject} current={current} onClose={onClose} />}
    >
      Opponent{current && ` +${current.value ?? 0}`}
    </OpponentOpener>
  );
}
