import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { onDemand } from '../controls/on-demand';
import { Opener } from '../controls/Opener';

const StartDialog = onDemand(async () => (await import('./StartDialog')).StartDialog, { prefetch: true });

export function StartFight(): ReactNode {
  return (
    <Opener
      icon={Swords}
      className="button quiet text-accent"
      shortcut="f"
      opens={(onClose) => <StartDialog onClose={onClose} />}
    >
      Start a fight
    </Opener>
  );
}
