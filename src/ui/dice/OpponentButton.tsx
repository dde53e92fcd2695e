import { Hash } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { guarded } from '../../store/notices';
import { send } from '../../store/table';
import { diceNotation, parseDice } from '../../table/dice/notation';
import { type Opponent, ownTest } from '../../table/dice/table';
import { byId } from '../../table/fields';
import { LIMITS } from '../../table/limits';
import { Check } from '../controls/Check';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { NumberField } from '../controls/NumberField';
import { Opener } from '../controls/Opener';
import { optionsOf, Select } from '../controls/Select';
import { Input } from '../controls/TextField';
import type { Aim } from '../gm/aim';
import { OpponentForm, OpponentOpener } from '../gm/Opposing';
import { setDifficulty } from '../gm/Ladder';
import { ofGame, useSheet } from '../table/open-table';
import { useDiceView } from './planned';

function OpponentDialog({ aim, current, onClose }: Closable & { aim: Aim; current: Opponent | null }): ReactNode {
  const { roster } = useDiceView();
  const [characterId, setCharacterId] = useState(current?.characterId ?? null);
  const [skillId, setSkillId] = useState(current?.skillId ?? null);
  const [typed, setTyped] = useState(diceNotation(current?.dice ?? []));
  const [real, setReal] = useState(current?.real ?? false);
  const sheet = useSheet(characterId);
  const skills = sheet ? ofGame(sheet, 'dice').skills : [];
  const skill = byId(skills, skillId) ?? skills.find(({ defense }) => defense) ?? skills[0];
  const answersAlone = byId(roster, characterId)?.npc === false;

  const oppose = async (opponent: Opponent | null): Promise<void> => {
    if (await send({ type: 'opposeTest', target: aim.target, opponent })) onClose();
  };
  const submit = (): unknown =>
    guarded(() =>
      oppose({ characterId, skillId: skill?.id ?? null, dice: characterId === null ? parseDice(typed) : [], real }),
    );
  const others = roster.filter(({ id }) => id !== (aim.sheet ? aim.sheet.id : aim.entry.characterId));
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
        onChange={setCharacterId}
      />
      {characterId === null ? (
        <Input label="Dice" first placeholder="3d6" value={typed} onChange={setTyped} />
      ) : (
        <Select<string | null>
          label="Skill"
          value={skill?.id ?? null}
          options={optionsOf(skills)}
          onChange={setSkillId}
        />
      )}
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

function OtherDialog({ aim, onClose }: Closable & { aim: Aim }): ReactNode {
  const [difficulty, setNumber] = useState(13);
  return (
    <Dialog title="Another difficulty" onClose={onClose}>
      <Form onSubmit={async () => (await setDifficulty(aim.target, difficulty)) && onClose()}>
        <NumberField
          label="Difficulty"
          first
          value={difficulty}
          min={1}
          max={LIMITS.diceDifficulty}
          onChange={setNumber}
        />
        <Submit>Set</Submit>
      </Form>
    </Dialog>
  );
}

export function OpponentButton({ aim }: { aim: Aim }): ReactNode {
  const { actions } = useDiceView();
  const current = (aim.sheet && ownTest(actions, aim.sheet.id)?.opponent) ?? null;
  return (
    <>
      <OpponentOpener
        opposed={current !== null}
        opens={(onClose) => <OpponentDialog aim={aim} current={current} onClose={onClose} />}
      >
        Opponent
      </OpponentOpener>
      <Opener icon={Hash} opens={(onClose) => <OtherDialog aim={aim} onClose={onClose} />}>
        Other number
      </Opener>
    </>
  );
}
