import { SendHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { HalfTyped } from '../../store/table/half-typed';
import { type NoteChoice, NoteTaking } from '../../store/table/notes';
import { shownName } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import type { View } from '../../table/view';
import { Button } from '../controls/Button';
import { Form } from '../controls/Form';
import { Select } from '../controls/Select';
import { useSelect, useStore } from '../controls/stores';
import { Input } from '../controls/TextField';
import { useView } from '../table/open-table';

const PUBLIC_NOTE: NoteChoice = { type: 'note' };

type Choice = NoteChoice & { label: string };

function choicesFor({ seat, roster }: View, { privateTo }: NoteChoice): Choice[] {
  const everyone: Choice = { type: 'note', label: 'To everyone' };
  const alone = (id: string, name: string): Choice => ({ type: 'note', privateTo: id, label: `To ${name} alone` });
  if (seat.role !== 'gm')
    return seat.role === 'player' && seat.characterId ? [everyone, alone(seat.characterId, 'the GM')] : [everyone];
  const heroes = roster.filter(({ npc }) => !npc);
  return [
    everyone,
    ...heroes.map((hero) => alone(hero.id, shownName(hero))),
    ...(privateTo && !byId(heroes, privateTo) ? [alone(privateTo, 'a hero who has left')] : []),
    { type: 'scene', label: 'As a scene heading' },
  ];
}

/** Writes a note or a scene heading. As soon as there is something to send, it says who will read it. */
export function Composer({ onSent }: { onSent: () => void }): ReactNode {
  const noteTaking = useStore(NoteTaking);
  const halfTyped = useStore(HalfTyped);
  const text = useSelect(HalfTyped, () => halfTyped.texts.note ?? '');
  const choice = useSelect(HalfTyped, () => halfTyped.texts.noteChoice ?? PUBLIC_NOTE);
  const choices = choicesFor(useView(), choice);
  const chosen = choices.findIndex(({ type, privateTo }) => type === choice.type && privateTo === choice.privateTo);
  async function send(): Promise<void> {
    const sending = noteTaking.write(choice.type, text, choice.privateTo);
    await halfTyped.forgetAfter('note', sending);
    if (!(await sending)) return;
    // Words typed while it was being sent were typed for the same reader.
    if (!halfTyped.texts.note) halfTyped.keep({ noteChoice: undefined });
    onSent();
  }
  return (
    <Form
      className={`grid grid-cols-[minmax(0,1fr)_auto] gap-1.5 border-t p-2 ${choice.privateTo ? 'bg-brass/25' : ''}`}
      onSubmit={send}
    >
      <Input
        bare
        label="Write in the log"
        placeholder="Write in the log"
        value={text}
        onChange={(note) => halfTyped.keep({ note })}
      />
      <Button type="submit" icon={SendHorizontal} label={`Add ${choice.type}`} />
      {(text !== '' || chosen > 0) && (
        <Select
          bare
          className="order-first col-span-2"
          label="Who reads it"
          value={chosen}
          options={choices.map(({ label }, index) => [index, label])}
          onChange={(index) => halfTyped.keep({ noteChoice: choices[index] })}
        />
      )}
    </Form>
  );
}
