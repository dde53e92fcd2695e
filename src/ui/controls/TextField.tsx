import type { ChangeEvent, ReactNode } from 'react';
import { Labelled, type LabelProps } from './Labelled';
import { type Save, useTyped } from './typed';

interface Props extends LabelProps {
  value: string;
  onChange: Save<string>;
  placeholder?: string;
  lines?: number;
  /** Takes the focus when its dialog opens. */
  first?: boolean;
}

/** A field for text that is held on this screen. */
export function Input({
  value,
  onChange,
  placeholder,
  lines,
  first,
  extra,
  ...label
}: Props & { extra?: object }): ReactNode {
  const shared = {
    value,
    placeholder,
    className: 'field',
    'data-autofocus': first,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => void onChange(target.value),
    ...extra,
  };
  return (
    <Labelled {...label}>
      {(id) =>
        lines ? <textarea id={id} rows={lines} {...shared} /> : <input id={id} autoComplete="off" {...shared} />
      }
    </Labelled>
  );
}

/** A field for stored text, saved as you type. Text that is refused stays in the field, so that it can be shortened. */
export function TextField({ value, onChange, ...rest }: Props): ReactNode {
  const { text, refused, show, onFocus, onBlur } = useTyped(value, true);
  return (
    <Input
      {...rest}
      value={text}
      onChange={(typed) => show(typed, onChange(typed))}
      extra={{ onFocus, onBlur, 'aria-invalid': refused }}
    />
  );
}
