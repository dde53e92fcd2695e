import { type ReactNode, useState } from 'react';
import { send } from '../../store/table';
import type { Opponent } from '../../table/cards/command';
import type { Opposition } from '../../table/cards/entry';
import { ORDINARY_SCORE } from '../../table/cards/sheet';
import { LIMITS } from '../../table/limits';
import { actionOf } from '../../table/table-base';
import { ChipSet } from '../controls/ChipSet';
import type { Closable } from '../controls/Dialog';
import { NumberField } from '../controls/NumberField';
import { optionsOf, Select } from '../controls/Select';
import type { Aim } from '../gm/aim';
import { OpponentForm, OpponentOpener } from '../gm/Opposing';
import { useCardView } from './planned';

function OpponentDialog({ aim, current, onClose }: Closable & { aim: Aim; current: Opposition | null }): ReactNode {
  const { roster, attributes, actions } = useCardView();
  const actorId = aim.sheet ? aim.sheet.id : aim.entry.characterId;
  const [characterIds, setCharacterIds] = useState<string[]>([]);
  const [attributeId, setAttributeId] = useState(() => {
    const action = actionOf(actions, actorId);
    const played = attributes.find(({ name }) => aim.entry?.kind === 'play' && name === aim.entry.attribute.name);
    return played?.id ?? action?.ruledId ?? action?.suggestedId ?? attributes[0]?.id ?? '';
  });
  const [value, setValue] = useState(current?.value ?? ORDINARY_SCORE);
  const oppose = async (opponent: Opponent | null): Promise<void> => {
    if (await send({ type: 'opposePlay', target: aim.target, opponent })) onClose();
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

export function OpponentButton({ aim }: { aim: Aim }): ReactNode {
  const { actions } = useCardView();
  const current =
    (aim.sheet ? actionOf(actions, aim.sheet.id)?.opponent : aim.entry.kind === 'play' ? aim.entry.opponent : null) ??
    null;
  return (
    <OpponentOpener
      opposed={current !== null}
      opens={(onClose) => <OpponentDialog aim={aim} current={current} onClose={onClose} />}
    >
      Opponent{current && ` +${current.value ?? 0}`}
    </OpponentOpener>
  );
}
