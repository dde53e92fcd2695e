import { type ReactNode, useState } from 'react';
import { Gifts } from '../../store/table/gifts';
import type { Gift } from '../../table/commands/characters/give';
import { byId } from '../../table/model/ids';
import { LIMITS } from '../../table/model/limits';
import { nameOf } from '../../table/model/names';
import type { MemberSummary } from '../../table/model/roster';
import type { Sheet } from '../../table/sheet';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { NumberField } from '../controls/NumberField';
import { optionsOf, Select } from '../controls/Select';
import { Input } from '../controls/TextField';
import { useStore } from '../controls/stores';
import { usePlace, useSheet } from '../table/open-table';

interface Props extends Closable {
  fromId: string | null;
  heroes: MemberSummary[];
}

const NEW_GEAR = 'new-gear';
const NEW_COUNTER = 'new-counter';

/** A character gives what they hold. The GM gives anything, and is offered the counters that the hero has. */
function thingsToGive(giver: Sheet | null, hero: Sheet | null): { id: string; name: string; counted: boolean }[] {
  const sheet = giver ?? hero;
  const counters = (sheet?.counters ?? [])
    .filter(({ id, value }) => id !== sheet?.healthId && (!giver || value > 0))
    .map(({ id, name }) => ({ id: `counter-${id}`, name, counted: true }));
  if (giver) return [...giver.gear.map(({ id, name }) => ({ id, name, counted: false })), ...counters];
  return [
    { id: NEW_GEAR, name: 'Gear', counted: false },
    ...counters,
    { id: NEW_COUNTER, name: 'Another counter', counted: true },
  ];
}

export function GiveDialog({ fromId, heroes, onClose }: Props): ReactNode {
  const gifts = useStore(Gifts);
  const { characterId } = usePlace();
  const [toId, setToId] = useState((byId(heroes, characterId) ?? heroes[0])?.id ?? '');
  const [thingId, setThingId] = useState('');
  const [typed, setTyped] = useState('');
  const [amount, setAmount] = useState(1);
  const giver = useSheet(fromId) ?? null;
  const things = thingsToGive(giver, useSheet(fromId === null ? toId : null) ?? null);
  const thing = byId(things, thingId) ?? things[0];
  const isNew = thing?.id === NEW_GEAR || thing?.id === NEW_COUNTER;

  async function give(): Promise<void> {
    const name = isNew ? typed : (thing?.name ?? '');
    const gift: Gift = thing?.counted ? { kind: 'counter', name, amount } : { kind: 'gear', name };
    if (await gifts.give(fromId, toId, gift)) onClose();
  }

  return (
    <Dialog title={giver ? `${nameOf(giver)} gives` : 'Give'} onClose={onClose}>
      {thing ? (
        <Form onSubmit={give}>
          <Select label="To" value={toId} options={optionsOf(heroes)} onChange={setToId} />
          <Select label="What" value={thing.id} options={optionsOf(things)} onChange={setThingId} />
          {isNew && (
            <Input
              label="Name"
              first
              placeholder={thing.counted ? 'Coins' : 'A brass key'}
              value={typed}
              onChange={setTyped}
            />
          )}
          {thing.counted && (
            <NumberField label="Amount" value={amount} min={1} max={LIMITS.counter} onChange={setAmount} />
          )}
          <Submit>Give</Submit>
        </Form>
      ) : (
        <p className="hint">This sheet has no gear, and nothing on its counters.</p>
      )}
    </Dialog>
  );
}
