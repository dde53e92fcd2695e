import { type ComponentProps, type ReactNode, useRef } from 'react';
import { Input } from './TextField';
import { useTyped } from './typed';

/** Saves the change from one text to another, and resolves to false if it is refused. */
export type SaveChange = (old: string, next: string) => Promise<boolean>;

/** A field for stored text that others may be typing in too. It saves only what was changed here. */
export function SharedText({
  value,
  onEdit,
  ...rest
}: Omit<ComponentProps<typeof Input>, 'onChange' | 'extra'> & { onEdit: SaveChange }): ReactNode {
  const { text, refused, show, onFocus, onBlur } = useTyped(value, true);
  const unsaved = useRef<{ old: string; next: string } | null>(null);
  const saving = useRef(Promise.resolve(true));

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
  return <Input {...rest} value={text} onChange={type} extra={{ onFocus, onBlur, 'aria-invalid': refused }} />;
}
