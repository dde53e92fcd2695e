import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../controls/Button';
import { onDemand } from '../controls/on-demand';
import type { ReadyFoeProps } from './ReadyFoeList';

const ReadyFoeList = onDemand(async () => (await import('./ReadyFoeList')).ReadyFoeList);

/** Nothing is downloaded until the GM searches or browses. */
export function ReadyFoes(props: ReadyFoeProps): ReactNode {
  const [browsing, setBrowsing] = useState(false);
  const searching = props.search.trim() !== '';
  return (
    <>
      {!searching && (
        <Button
          className="button quiet"
          icon={browsing ? ChevronUp : ChevronDown}
          aria-expanded={browsing}
          onClick={() => setBrowsing(!browsing)}
        >
          Browse ready foes
        </Button>
      )}
      {(searching || browsing) && <ReadyFoeList {...props} />}
    </>
  );
}
