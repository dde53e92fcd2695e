import { type ReactNode, useState } from 'react';
import type { TestKind } from '../../rules/dice/die';
import { GmTools } from '../../store/play/gm-tools';
import { fighterFor, type Recruit } from '../../table/model/fight';
import { withRow } from '../../table/model/ids';
import { Check } from '../controls/Check';
import { ChipSet } from '../controls/ChipSet';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { Section } from '../controls/Section';
import { useStore } from '../controls/stores';
import { Input } from '../controls/TextField';
import { useContestFields } from '../fight/contest-fields';
import { NpcCounts } from '../fight/NpcCounts';
import { usePlace, useView } from '../table/open-table';
import { isParty } from '../table/party';

export function CallContest({ onClose }: Closable): ReactNode {
  const gmTools = useStore(GmTools);
  const { roster, fight } = useView();
  const { go, layout } = usePlace();
  const fighters = fight?.fighters.filter(({ hidden }) => !hidden) ?? [];
  const apart = roster.filter(({ id }) => !fighterFor(fight, id));
  const heroes = apart.filter(isParty);
  const [ids, setIds] = useState([...fighters, ...heroes].filter(({ npc }) => !npc).map(({ id }) => id));
  const [npcs, setNpcs] = useState<Recruit[]>([]);
  const [words, setWords] = useState('');
  const [kind, setKind] = useState<TestKind>('standard');
  const fighting = fighters.filter(({ id }) => ids.includes(id));
  const others = [
    ...heroes.filter(({ id }) => ids.includes(id)).map(({ id }) => ({ id, count: 1, hidden: false })),
    ...npcs.filter(({ count }) => count > 0),
  ];
  const { test, real, fields } = useContestFields([
    ...fighting.map(({ characterId }) => characterId),
    ...others.map(({ id }) => id),
  ]);

  async function call(): Promise<void> {
    const called = { words: words.trim(), fighterIds: fighting.map(({ id }) => id), others };
    if (!(await gmTools.callContest({ ...test, kind }, called, real))) return;
    onClose();
    if (real && layout === 'phone') go({ tab: 'sheet' });
  }

  return (
    <Dialog title="Call a contest" onClose={onClose}>
      <Form onSubmit={call}>
        <Section title="Who">
          <ChipSet label="Who" rows={[...fighters, ...heroes]} chosen={ids} onChange={setIds} />
          <NpcCounts
            npcs={apart.filter(({ npc }) => npc)}
            recruits={npcs}
            onChange={(npc) => setNpcs(withRow(npcs, npc))}
          />
        </Section>
        <Input label="What for" placeholder="First to reach the rope" value={words} onChange={setWords} />
        <div>
          {fields}
          <Check checked={kind === 'excellency'} onChange={(on) => setKind(on ? 'excellency' : 'standard')}>
            Excellency test
          </Check>
        </div>
        <Submit>Call</Submit>
      </Form>
    </Dialog>
  );
}
