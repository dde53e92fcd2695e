import type { ReactNode } from 'react';
import { Notices } from '../../store/device/notices';
import { Sheets } from '../../store/table/sheets';
import { type CounterChange, rangeOf } from '../../table/model/counter';
import { LIMITS } from '../../table/model/limits';
import { wholeRule } from '../../table/model/primitives';
import type { Counter } from '../../table/model/sheet';
import { useEntered } from '../controls/entered';
import type { LabelProps } from '../controls/Labelled';
import { NumberBox, plainNumber, readNumber } from '../controls/NumberField';
import { useStore } from '../controls/stores';

interface Props extends LabelProps {
  characterId: string;
  fighterId?: string;
  counter: Counter;
  /** Takes a new value, in place of keeping it within the counter's range. */
  onSet?: (value: number) => unknown;
}

/** A counter. `-4` or `+5` is a change, and a bare number is a new value. */
export function CounterField({ characterId, fighterId, counter, onSet, ...label }: Props): ReactNode {
  const sheets = useStore(Sheets);
  const notices = useStore(Notices);
  const count = (how: CounterChange['how'], amount: number): void =>
    void sheets.count(characterId, { counterId: counter.id, how, amount }, fighterId);

  const { input, finish } = useEntered(String(counter.value), (typed) => {
    const amount = readNumber(typed);
    if (amount === null) return;
    if (Number.isNaN(amount) || Math.abs(amount) > LIMITS.counter)
      notices.complain(`${label.label} ${wholeRule(-LIMITS.counter, LIMITS.counter)}.`);
    else if (/^[+-]/.test(plainNumber(typed))) count('by', amount);
    else if (onSet) onSet(amount);
    else count('to', amount);
  });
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
      // A phone's number pad may have no minus key.
      input={{ ...input, inputMode: 'text' }}
    />
  );
}
