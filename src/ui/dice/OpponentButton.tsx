import { Hash } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Notices } from '../../store/device/notices';
import { DicePlay } from '../../store/play/dice';
import { Rulings } from '../../store/play/rulings';
import { diceNotation, parseDice } from '../../table/dice/log/notation';
import { type Opponent, ownTest } from '../../table/dice/model/table';
import { byId } from '../../table/model/ids';
import { LIMITS } from '../../table/model/limits';
import { Check } from '../controls/Check';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { NumberField } from '../controls/NumberField';
import { Opener } from '../controls/Opener';
import { optionsOf, Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import { Input } from '../controls/TextField';
import type { Subject } from '../game/screens';
import { OpponentForm, OpponentOpener } from '../gm/Opposing';
import { ofGame, useSheet } from '../table/open-table';
import { useDiceView } from './next-test';

function OpponentDialog({
  subject,
  current,
  onClose,
}: Closable & { subject: Subject; current: Opponent | null }): ReactNode {
  const dice = useStore(DicePlay);
  const notices = useStore(Notices);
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
    if (await dice.oppose(subject.target, opponent)) onClose();
  };
  const submit = (): unknown =>
    notices.guarded(() =>
      oppose({ characterId, skillId: skill?.id ?? null, dice: characterId === null ? parseDice(typed) : [], real }),
    );
  const others = roster.filter(({ id }) => id !== (subject.sheet ? subject.sheet.id : subject.entry.characterId));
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

function OtherDialog({ subject, onClose }: Closable & { subject: Subject }): ReactNode {
  const rulings = useStore(Rulings);
  const [difficulty, setNumber] = useState(13);
  return (
    <Dialog title="Another difficulty" onClose={onClose}>
      <Form onSubmit={async () => (await rulings.judge(subject.target, difficulty)) && onClose()}>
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

export function OpponentButton({ subject }: { subject: Subject }): ReactNode {
  const { actions } = useDiceView();
  const current = (subject.sheet && ownTest(actions, subject.sheet.id)?.opponent) ?? null;
  return (
    <>
      <OpponentOpener
        opposed={current !== null}
        opens={(onClose) => <OpponentDialog subject={subject} current={current} onClose={onClose} />}
      >
        Opponent
      </OpponentOpener>
      <Opener icon={Hash} opens={(onClose) => <OtherDialog subject={subject} onClose={onClose} />}>
        Other number
      </Opener>
    </>
  );
}
