import type { ReactNode } from 'react';

/** A form that Enter submits. */
export function Form({
  onSubmit,
  className = 'space-y-4',
  children,
}: {
  onSubmit: () => unknown;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        // Through a portal, React would pass this on to the form around the dialog's opener.
        event.stopPropagation();
        onSubmit();
      }}
    >
      {children}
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
