import { createContext, type ReactNode } from 'react';
import { Notices } from '../../store/device/notices';
import { FormBusy, useBusy } from './busy';
import { Button } from './Button';
import { useStore } from './stores';

export const InForm = createContext(false);

/** A form that Enter submits, unless one of its fields is refused or it is still being sent. */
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
  const [busy, follow] = useBusy();
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        // Through a portal, React would pass this on to the form around the dialog's opener.
        event.stopPropagation();
        if (busy) return;
        const refused = event.currentTarget.querySelector<HTMLInputElement>('[aria-invalid=true]');
        if (!refused) return follow(onSubmit());
        refused.focus();
        notices.complain(
          refused.dataset.rule ?? `Correct ${refused.labels?.[0]?.textContent ?? 'the marked field'} first.`,
        );
      }}
    >
      <InForm value>
        <FormBusy value={busy}>{children}</FormBusy>
      </InForm>
    </form>
  );
}

export function Submit({ children }: { children: ReactNode }): ReactNode {
  return (
    <Button type="submit" className="button primary w-full">
      {children}
    </Button>
  );
}
