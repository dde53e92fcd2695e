import { Minus, Plus } from 'lucide-react';
import { type ComponentProps, type ReactNode, use, useEffect, useRef } from 'react';
import { Notices } from '../../store/device/notices';
import { wholeRule } from '../../table/model/primitives';
import { Button } from './Button';
import { useEntered } from './entered';
import { InForm } from './Form';
import { Labelled, type LabelProps } from './Labelled';
import { useStore } from './stores';
import { type Save, useTyped } from './typed';

export function plainNumber(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[−–—]/g, '-')
    .trim()
    .replace(/^([+-])\s+/, '$1');
}

/** Reads a number as people type or paste it. Null is one that is not finished; NaN is not a whole number. */
export function readNumber(typed: string): number | null {
  const text = plainNumber(typed);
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

/** A whole number that changes no other, saved as you type. In a form, one that is refused stays, and stops the form. */
export function NumberField({ value, min, max, onChange, first, ...label }: Props): ReactNode {
  const notices = useStore(Notices);
  const inForm = use(InForm);
  const { text, refused, show, onFocus, onBlur } = useTyped(String(value), inForm);
  const atFocus = useRef(value);
  const rule = `${label.label} ${wholeRule(min, max)}.`;

  // Another control of the form has chosen a number in place of the refused one.
  useEffect(() => {
    if (inForm && refused && value !== atFocus.current) show(String(value), true);
  });

  function type(typed: string): void {
    const number = readNumber(typed);
    if (number !== null && number >= min && number <= max) return show(typed, onChange(number));
    // On the way to 300, or from 13 to nothing, other numbers were saved. They were not meant, so they are undone.
    const undoing = onChange(atFocus.current);
    if (number !== null) notices.complain(rule);
    show(typed, number === null && undoing);
  }

  const shown = readNumber(text) ?? NaN;
  const current = shown >= min && shown <= max ? shown : value;
  function step(by: number): void {
    atFocus.current = current + by;
    show(String(current + by), onChange(current + by));
  }
  return (
    <NumberBox
      {...label}
      {...{ current, min, max, step, refused }}
      input={{
        'data-autofocus': first,
        'data-rule': rule,
        value: text,
        onChange: ({ target }) => type(target.value),
        onFocus({ target }) {
          atFocus.current = current;
          onFocus();
          target.select();
        },
        onBlur,
      }}
    />
  );
}

/** A whole number that changes others. It is saved once it is entered, so the 1 on the way to 10 never counts. */
export function EnteredNumber({ value, min, max, onChange, ...label }: Omit<Props, 'first'>): ReactNode {
  const notices = useStore(Notices);
  const saved = useTyped(String(value), false);
  const save = (number: number): void => saved.show(String(number), onChange(number));
  const fits = (number: number | null): number is number => number !== null && number >= min && number <= max;
  const { text, input, finish } = useEntered(saved.text, (typed) => {
    const number = readNumber(typed);
    if (fits(number)) save(number);
    else if (typed.trim()) notices.complain(`${label.label} ${wholeRule(min, max)}.`);
  });
  const shown = readNumber(text);
  const current = fits(shown) ? shown : value;
  function step(by: number): void {
    finish();
    save(current + by);
  }
  return <NumberBox {...label} {...{ current, min, max, step, input }} />;
}

interface BoxProps extends LabelProps {
  current: number;
  min: number;
  max: number;
  step: (by: number) => void;
  refused?: boolean;
  input: ComponentProps<'input'> & { 'data-autofocus'?: boolean; 'data-rule'?: string };
}

/** A number between − and + buttons, since a phone's keypad may have no minus key. */
export function NumberBox({ current, min, max, step, refused, input, ...label }: BoxProps): ReactNode {
  return (
    <Labelled {...label}>
      {(id) => (
        <div className={`flex rounded-lg border bg-raised ${refused ? 'border-bad' : 'border-edge'}`}>
          <Button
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
            aria-invalid={refused}
            className="w-9 min-w-6 flex-1 text-center text-base font-semibold"
            {...input}
          />
          <Button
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
