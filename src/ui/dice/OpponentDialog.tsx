import { type ReactNode, useState } from 'react';
import { Notices } from '../../store/device/notices';
import { Rulings, type Subject } from '../../store/play/rulings';
import { diceNotation, parseDice } from '../../table/dice/log/notation';
import type { Opponent } from '../../table/dice/model/action';
import { usualAnswer } from '../../table/dice/model/arms';
import { attributeFor, type Choice, plainChoice } from '../../table/dice/model/setup';
import type { DiceSheet } from '../../table/dice/model/sheet';
import { byId } from '../../table/model/ids';
import { Check } from '../controls/Check';
import type { Closable } from '../controls/Dialog';
import { optionsOf, Select } from '../controls/Select';
import { Input } from '../controls/TextField';
import { useStore } from '../controls/stores';
import { OpponentForm } from '../gm/Opposing';
import { ofGame, useSheet } from '../table/open-table';
import { OneOffFields } from './Adjustments';
import { Toggles } from './Toggles';
import { useDiceView } from './use-plan';

/** An NPC's test, made up as a player would make up their own. */
function NpcChoice({
  sheet,
  choice,
  onChange,
}: {
  sheet: DiceSheet;
  choice: Choice;
  onChange: (choice: Choice) => void;
}): ReactNode {
  return (
    <>
      <Select<string | null>
        label="Attribute"
        value={attributeFor(sheet, choice)?.id ?? null}
        options={optionsOf(sheet.attributes)}
        onChange={(attributeId) => onChange({ ...choice, attributeId })}
      />
      <Toggles sheet={sheet} choice={choice} onChange={(toggles) => onChange({ ...choice, toggles })} />
      <div className="grid grid-cols-2 gap-2">
        <OneOffFields choice={choice} onChange={(change) => onChange({ ...choice, ...change })} />
      </div>
    </>
  );
}

export function OpponentDialog({
  subject,
  current,
  onClose,
}: Closable & { subject: Subject; current: Opponent | null }): ReactNode {
  const rulings = useStore(Rulings);
  const notices = useStore(Notices);
  const { roster } = useDiceView();
  const others = roster.filter(({ id }) => id !== (subject.sheet ? subject.sheet.id : subject.entry.characterId));
  const start = current ?? rulings.lastOpponents.dice;
  const known = start && (start.characterId === null || byId(others, start.characterId)) ? start : null;
  const [characterId, setCharacterId] = useState(known?.characterId ?? null);
  /** Undefined for the character's usual defence, and null for the player's own choice. */
  const [chosen, setChosen] = useState(current && known ? known.choice : undefined);
  const [typed, setTyped] = useState(diceNotation(known?.dice ?? []));
  const [real, setReal] = useState(known?.real ?? false);
  const read = useSheet(characterId);
  const sheet = read ? ofGame(read, 'dice') : null;
  const usual = sheet && usualAnswer(sheet);
  const choice = chosen === undefined ? (usual ? plainChoice(usual.id) : null) : chosen;
  const answersAlone = byId(roster, characterId)?.npc === false;

  const oppose = async (opponent: Opponent | null): Promise<void> => {
    if (await rulings.opposeTest(subject, opponent)) onClose();
  };
  const submit = (): unknown =>
    notices.guarded(() =>
      oppose({
        characterId,
        real,
        ...(characterId === null ? { choice: null, dice: parseDice(typed) } : { choice, dice: [] }),
      }),
    );
  const choose = (id: string | null): void => {
    setCharacterId(id);
    setChosen(undefined);
  };

  return (
    <OpponentForm
      title="Opposed test"
      onOppose={submit}
      opposed={current !== null}
      onClear={() => oppose(null)}
      onClose={onClose}
    >
      <Select
        label="Opponent"
        value={characterId}
        options={[[null, 'Nameless'], ...optionsOf(others)]}
        onChange={choose}
      />
      {characterId === null ? (
        <Input label="Dice" first placeholder="3d6" value={typed} onChange={setTyped} />
      ) : (
        <Select<string | null>
          label="Skill"
          value={choice?.skillId ?? null}
          options={[...optionsOf(sheet?.skills ?? []), ...(answersAlone ? [[null, 'Player’s choice'] as const] : [])]}
          onChange={(skillId) => setChosen(skillId === null ? null : plainChoice(skillId))}
        />
      )}
      {sheet && choice && !answersAlone && <NpcChoice sheet={sheet} choice={choice} onChange={setChosen} />}
      {answersAlone ? (
        <p className="hint">A player character rolls their own answer.</p>
      ) : (
        <Check checked={real} onChange={setReal}>
          Roll real dice for the opponent
        </Check>
      )}
    </OpponentForm>
  );
}
