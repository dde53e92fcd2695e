import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Notices } from '../../store/device/notices';
import { Sheets } from '../../store/table/sheets';
import { type CounterChange, rangeOf } from '../../table/model/counter';
import { LIMITS } from '../../table/model/limits';
import { wholeRule } from '../../table/model/primitives';
import type { Counter } from '../../table/model/sheet';
import type { LabelProps } from '../controls/Labelled';
import { NumberBox, plainNumber, readNumber } from '../controls/NumberField';
import { useStore } from '../controls/stores';

/** A counter. `-4` or `+5` is a change and a bare number a new value, so nothing is saved until the typing is over. */
export function CounterField({
  characterId,
  fighterId,
  counter,
  ...label
}: LabelProps & { characterId: string; fighterId?: string; counter: Counter }): ReactNode {
  const sheets = useStore(Sheets);
  const notices = useStore(Notices);
  const [typed, setTyped] = useState<string | null>(null);
  const input = useRef<HTMLInputElement>(null);

  // Enter leaves the new value selected, so that the next change replaces it and is not typed onto it.
  useEffect(() => {
    if (typed === null && input.current?.matches(':focus')) input.current.select();
  }, [typed, counter.value]);

  const count = (how: CounterChange['how'], amount: number): void =>
    void sheets.count(characterId, { counterId: counter.id, how, amount }, fighterId);

  function finish(): void {
    setTyped(null);
    const amount = readNumber(typed ?? '');
    if (amount === null) return;
    if (Math.abs(amount) <= LIMITS.counter) count(/^\d/.test(plainNumber(typed ?? '')) ? 'to' : 'by', amount);
    else notices.complain(`${label.label} ${wholeRule(-LIMITS.counter, LIMITS.counter)}.`);
  }
  function step(by: number): void {
    finish();
    count('by', by);
  }
  return (
    <NumberBox
      {...label}
      {...rangeOf(counter)}
      current={counter.value}
      step={step}
      input={{
        ref: input,
        // A phone's number pad may have no minus key.
        inputMode: 'text',
        enterKeyHint: 'done',
        value: typed ?? String(counter.value),
        onChange: ({ target }) => setTyped(target.value),
        onFocus: ({ target }) => target.select(),
        onBlur: finish,
        onKeyDown: ({ key }) => key === 'Enter' && finish(),
      }}
    />
  );
}
