import { type ReactNode, useState } from 'react';
import { Calls } from '../../store/play/calls';
import { byId, withRow } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { TestCall } from '../../table/model/test-call';
import { Button } from '../controls/Button';
import { ChipSet } from '../controls/ChipSet';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form } from '../controls/Form';
import { optionsOf, Select } from '../controls/Select';
import { Input } from '../controls/TextField';
import { useStore } from '../controls/stores';
import { useGameScreens } from '../game/screens';
import { useView } from '../table/open-table';
import { isParty } from '../table/party';

type Choice = Pick<TestCall, 'success' | 'failure'>;

/** A link may name a clock that is not running yet, so that is offered too. */
function ClockChoices({
  start,
  test,
  onChange,
}: {
  start: Choice;
  test: Choice;
  onChange: (changes: Choice) => void;
}): ReactNode {
  const clocks = [start.success, start.failure]
    .filter((clock) => clock !== undefined)
    .reduce(withRow, useView().clocks);
  const field = (label: string, outcome: keyof Choice): ReactNode => (
    <Select
      label={label}
      value={test[outcome]?.id ?? null}
      options={[[null, 'No clock'], ...optionsOf(clocks)]}
      onChange={(id) => onChange({ [outcome]: byId(clocks, id) })}
    />
  );
  return (
    clocks.length > 0 && (
      <div className="grid grid-cols-2 gap-2">
        {field('A success fills', 'success')}
        {field('A failure fills', 'failure')}
      </div>
    )
  );
}

/** With `start`, the test comes from a scene's link and needs only to be confirmed. */
export function CallDialog({ start, onClose }: Closable & { start?: Partial<TestCall> }): ReactNode {
  const calls = useStore(Calls);
  const { roster } = useView();
  const { CallFields } = useGameScreens();
  const party = roster.filter((member) => isParty(member) && member.id !== start?.opponentId);
  const [test, setTest] = useState<TestCall>({
    characterIds: party.map(({ id }) => id),
    words: '',
    difficulty: null,
    ...start,
  });
  const change = (changes: Partial<TestCall>): void => setTest({ ...test, ...changes });
  const opponent = byId(roster, test.opponentId);
  return (
    <Dialog title={opponent ? `Call for a test against ${nameOf(opponent)}` : 'Call for a test'} onClose={onClose}>
      <Form onSubmit={async () => (await calls.call(test)) && onClose()}>
        <ChipSet
          label="From"
          rows={party}
          chosen={test.characterIds}
          onChange={(characterIds) => change({ characterIds })}
        />
        <Input
          label="What for"
          first={start ? undefined : true}
          placeholder="Keep your footing"
          value={test.words}
          onChange={(words) => change({ words })}
        />
        <CallFields test={test} onChange={change} />
        <ClockChoices start={start ?? {}} test={test} onChange={change} />
        <Button type="submit" className="button primary sticky bottom-0 w-full" data-autofocus={start && true}>
          Call
        </Button>
      </Form>
    </Dialog>
  );
}
