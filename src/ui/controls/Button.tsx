import type { LucideIcon } from 'lucide-react';
import { type ButtonHTMLAttributes, memo, type ReactNode, use } from 'react';
import { FormBusy, useBusy } from './busy';
import { type Meaning, Unread, useUnread } from './StandsFor';

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick' | 'disabled'> {
  icon?: LucideIcon;
  /** The name of a button that shows only an icon, or says less than a screen reader needs. */
  label?: string;
  /** The button stays focusable, so that the keyboard's place is not lost. */
  inactive?: boolean;
  pressed?: boolean;
  shortcut?: string;
  /** A tap that was not meant would do harm. So a double tap counts once, and none counts while it is busy. */
  once?: boolean;
  /** What a tap would act on. When another device changes it, taps are ignored for a moment. */
  standsFor?: Meaning;
  /** If it gives a promise, the button is busy until that settles. */
  onClick?: () => unknown;
}

const ButtonIcon = memo(function ButtonIcon({ Icon }: { Icon: LucideIcon }): ReactNode {
  return <Icon aria-hidden />;
});

export function Button({
  icon,
  label,
  inactive,
  pressed,
  shortcut,
  type = 'button',
  once = type === 'submit',
  standsFor,
  onClick,
  className = 'button',
  children,
  ...rest
}: ButtonProps): ReactNode {
  const [working, follow] = useBusy();
  const unread = useUnread(standsFor);
  const groupUnread = use(Unread);
  const formBusy = use(FormBusy);
  const busy = type === 'submit' ? formBusy : working;
  const inert = inactive || unread || (once && (busy || groupUnread));
  return (
    <button
      type={type}
      className={className}
      aria-label={label}
      title={children === undefined ? label : undefined}
      aria-disabled={inert || undefined}
      aria-busy={busy || undefined}
      data-inactive={inactive || undefined}
      data-once={once || undefined}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      onClick={(event) => (inert ? event.preventDefault() : follow(onClick?.()))}
      {...rest}
    >
      {icon && <ButtonIcon Icon={icon} />}
      {children}
    </button>
  );
}

export function Chip(props: ButtonProps & { pressed: boolean }): ReactNode {
  return <Button className="chip" {...props} />;
}
