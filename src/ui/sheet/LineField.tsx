import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { Notices } from '../../store/device/notices';
import type { Sheet } from '../../table/sheet';
import { type LineFields, readRow } from '../../table/text/row';
import type { RowList } from '../../table/text/words';
import type { View } from '../../table/view';
import { Input } from '../controls/TextField';
import { isEnter } from '../controls/enter';
import { useStore } from '../controls/stores';

/** How a list's rows are typed as lines. */
export interface Lines<T> {
  example: string;
  /** Gives null for a line that is not wholly understood. */
  read: (line: string) => LineFields<T> | null;
}

export function linesFor<T>(view: View, sheet: Sheet, list: RowList, example: string): Lines<T> {
  return { example, read: (line) => readRow(view, sheet, list, line) };
}

/** Gives the function that reads a typed line, and says so when the line could only be a name. */
export function useLineReader<T>(lines: Lines<T> | undefined): (line: string) => LineFields<T> {
  const notices = useStore(Notices);
  return (line) => {
    const name = line.trim();
    const fields = lines?.read(line);
    if (lines && !fields)
      notices.tell(`“${name}” was taken as a name. A line that fills the row looks like “${lines.example}”.`);
    return fields ?? ({ name } as LineFields<T>);
  };
}

interface Props {
  label: string;
  placeholder: string;
  /** The id of a `datalist`. */
  suggestions?: string;
  /** Resolves to false if the line is refused. */
  onLine: (line: string) => Promise<boolean> | boolean;
}

/** Takes one line after another. It empties at once, so that the next can be typed while the last is saved. */
export function LineField({ label, placeholder, suggestions, onLine }: Props): ReactNode {
  const [text, setText] = useState('');
  async function finish(): Promise<void> {
    if (text.trim() === '') return;
    setText('');
    if (!(await onLine(text))) setText((since) => since || text);
  }
  return (
    <Input
      bare
      label={label}
      placeholder={placeholder}
      value={text}
      onChange={setText}
      extra={{
        list: suggestions,
        enterKeyHint: 'enter',
        onKeyDown: (event: KeyboardEvent) => isEnter(event) && void finish(),
        onBlur() {
          // A row that appeared while the mouse is down would move the control from under it.
          if (document.querySelector(':active'))
            document.addEventListener('mouseup', () => flushSync(() => void finish()), { once: true });
          else void finish();
        },
      }}
    />
  );
}
