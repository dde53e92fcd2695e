import type { ReactNode } from 'react';

export function HomeLink({ className = 'button quiet' }: { className?: string }): ReactNode {
  return (
    <a className={className} href="#/">
      Go to your tables
    </a>
  );
}
