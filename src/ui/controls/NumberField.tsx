import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Notices } from '../../store/device/notices';
import { wholeRule } from '../../table/model/primitives';
import { Button } from './Button';
import { Labelled, type LabelProps } from './Labelled';
import { useStore } from './stores';
import { type Save, useTyped } from './typed';

/** Reads a number as people type or paste it. Null is one that is not finished; NaN is not a whole number. */
export function readNumber(typed: string): number | null {
  const text = typed
    .normalize('NFKC')
    .replace(/[−–—]/g, '-')
    .trim()
    .replace(/^([+-])\s+/, '$1');
  if (/^[+-]?$/.test(text)) return null;
  return /^[+-]?\d+$/.test(text) ? Number(text) || 0 : NaN;
}

interface Props extends LabelProps {
  value: number;
  min: number;
  max: number;
  onChange: Save<number>;
  first?: boolean;
}

/** A whole number with − and + buttons, since a phone's keypad may have no minus key. */
export function NumberField({ value, min, max, onChange, first, ...label }: Props): ReactNode {
  const notices = useStore(Notices);
  const { text, refused, show, onFocus, onBlur } = useTyped(String(value), false);
  const atFocus = useRef(value);

  function type(typed: string): void {
    const number = readNumber(typed);
    if (number === null) return show(typed, true);
    if (number >= min && number <= max) return show(typed, onChange(number));
    // On the way to 300, 3 and 30 were saved. A refused number changes nothing, so they are undone.
    onChange(atFocus.current);
    notices.complain(`${label.label} ${wholeRule(min, max)}.`);
    show(typed, false);
  }

  const shown = readNumber(text) ?? NaN;
  const current = shown >= min && shown <= max ? shown : value;
  const step = (by: number): void => show(String(current + by), onChange(current + by));
  return (
    <Labelled {...label}>
      {(id) => (
        <div className={`flex rounded-lg border bg-raised ${refused ? 'border-bad' : 'border-edge'}`}>
          <Button
            repeats
            className="button quiet -my-px px-0"
            icon={Minus}
            label={`Lower ${label.label}`}
            inactive={current <= min}
            onClick={() => step(-1)}
          />
          <input
            id={id}
            inputMode="numeric"
            autoComplete="off"
            data-autofocus={first}
            aria-invalid={refused}
            className="w-9 min-w-6 flex-1 text-center text-base font-semibold"
            value={text}
            onChange={({ target }) => type(target.value)}
            onFocus={({ target }) => {
              atFocus.current = value;
              onFocus();
              target.select();
            }}
            onBlur={onBlur}
          />
          <Button
            repeats
            className="button quiet -my-px px-0"
            icon={Plus}
            label={`Raise ${label.label}`}
            inactive={current >= max}
            onClick={() => step(1)}
          />
        </div>
      )}
    </Labelled>
  );
}
