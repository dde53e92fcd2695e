import { type ComponentProps, type ReactNode, useRef } from 'react';
import { Input } from './TextField';
import { useTyped } from './typed';

/** Saves the change from one text to another, and resolves to false if it is refused. */
export type SaveChange = (old: string, next: string) => Promise<boolean>;

/** A field for stored text that others may be typing in too. It saves only what was changed here. */
export function SharedText({
  value,
  onEdit,
  onLeave,
  extra,
  ...rest
}: Omit<ComponentProps<typeof Input>, 'onChange'> & {
  onEdit: SaveChange;
  /** Follows the last save, when the field is left with a text other than the one it had. */
  onLeave?: (text: string, before: string) => void;
}): ReactNode {
  const { text, refused, show, onFocus, onBlur } = useTyped(value, true);
  const unsaved = useRef<{ old: string; next: string } | null>(null);
  const saving = useRef(Promise.resolve(true));
  const before = useRef(value);

  // Each change waits for the one before it: if that is refused, this one must hold it too.
  async function save(): Promise<boolean> {
    if (!unsaved.current) return true;
    const { old, next } = unsaved.current;
    if (old !== next && !(await onEdit(old, next))) return false;
    unsaved.current = unsaved.current.next === next ? null : { old: next, next: unsaved.current.next };
    return true;
  }
  function type(next: string): void {
    unsaved.current = { old: unsaved.current?.old ?? text, next };
    show(next, (saving.current = saving.current.then(save)));
  }
  function enter(): void {
    before.current = text;
    onFocus();
  }

  function leave(): void {
    const old = before.current;
    onBlur();
    void saving.current.then((saved) => {
      if (saved && old !== text) onLeave?.(text, old);
      // A line that someone else changed first can never be saved, so the field goes over to theirs.
      if (!saved && !rest.lines && unsaved.current?.old !== value) {
        unsaved.current = null;
        show(value, true);
      }
    });
  }

  return (
    <Input
      {...rest}
      value={text}
      onChange={type}
      extra={{ ...extra, onFocus: enter, onBlur: leave, 'aria-invalid': refused }}
    />
  );
}
