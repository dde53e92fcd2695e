import type { LucideIcon } from 'lucide-react';
import type { ButtonHTMLAttributes, ReactNode } from 'react';

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick' | 'disabled'> {
  icon?: LucideIcon;
  /** The name of a button that shows only an icon, or says less than a screen reader needs. */
  label?: string;
  /** The button stays focusable, so that the keyboard's place is not lost. */
  inactive?: boolean;
  pressed?: boolean;
  shortcut?: string;
  onClick?: () => unknown;
}

export function Button({
  icon: Icon,
  label,
  inactive,
  pressed,
  shortcut,
  onClick,
  className = 'button',
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={className}
      aria-label={label}
      title={children === undefined ? label : undefined}
      aria-disabled={inactive || undefined}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      onClick={inactive ? undefined : () => void onClick?.()}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function Chip(props: ButtonProps & { pressed: boolean }): ReactNode {
  return <Button className="chip" {...props} />;
}
