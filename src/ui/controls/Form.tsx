import { createContext, type ReactNode } from 'react';
import { Notices } from '../../store/device/notices';
import { useStore } from './stores';

export const InForm = createContext(false);

/** A form that Enter submits, unless one of its fields is refused. */
export function Form({
  onSubmit,
  className = 'space-y-4',
  children,
}: {
  onSubmit: () => unknown;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const notices = useStore(Notices);
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        // Through a portal, React would pass this on to the form around the dialog's opener.
        event.stopPropagation();
        const refused = event.currentTarget.querySelector<HTMLInputElement>('[aria-invalid=true]');
        if (!refused) return void onSubmit();
        refused.focus();
        notices.complain(
          refused.dataset.rule ?? `Correct ${refused.labels?.[0]?.textContent ?? 'the marked field'} first.`,
        );
      }}
    >
      <InForm value>{children}</InForm>
    </form>
  );
}

export function Submit({ children }: { children: ReactNode }): ReactNode {
  return (
    <button type="submit" className="button primary w-full">
      {children}
    </button>
  );
}
