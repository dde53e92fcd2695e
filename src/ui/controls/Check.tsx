import type { ReactNode } from 'react';
import { type Save, useTyped } from './typed';

export function Check({
  checked,
  onChange,
  hint,
  once,
  children,
}: {
  checked: boolean;
  onChange: Save<boolean>;
  hint?: string;
  /** As on a `Button`. */
  once?: boolean;
  children: ReactNode;
}): ReactNode {
  // The tick must move with the tap, not with the save that follows it.
  const { text, show } = useTyped(String(checked), false);
  return (
    <label data-once={once} className="flex min-h-[44px] cursor-pointer items-center gap-3">
      <input
        type="checkbox"
        className="size-5 shrink-0 accent-accent"
        checked={text === 'true'}
        onChange={({ target }) => show(String(target.checked), onChange(target.checked))}
      />
      <span className="min-w-0">
        {children}
        {hint && <span className="hint block">{hint}</span>}
      </span>
    </label>
  );
}
