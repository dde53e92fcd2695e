import { type ReactNode, useState } from 'react';
import { sum } from '../../rules/chance';
import { type Sides, SIDES } from '../../rules/dice/die';
import { faceCounts } from '../../table/dice/model/tally';
import { counted } from '../../table/log/phrases';
import { Chip } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { Section } from '../controls/Section';
import { useDiceView } from './use-plan';

function Counts({ sides, counts }: { sides: Sides; counts: number[] }): ReactNode {
  const total = sum(counts);
  const expected = total / sides;
  const height = (count: number): string => `${(3 * count) / Math.max(...counts)}rem`;
  return (
    <Section title={`d${sides}`}>
      <p className="hint">
        {counted(total, 'throw')}; expect about {expected.toFixed(1)} of each face, the dashed line.
      </p>
      <ol className="relative flex gap-1">
        {counts.map((count, index) => (
          <li key={index} className="flex h-21 min-w-0 flex-1 flex-col justify-end text-center text-xs">
            <span className="sr-only">
              Face {index + 1}: {counted(count, 'time')}
            </span>
            <span aria-hidden className="truncate text-soft">
              {count}
            </span>
            <span
              className="rounded-t-sm border-x border-t border-accent bg-brass/70"
              style={{ height: height(count) }}
            />
            <b aria-hidden className="h-5 border-t border-edge leading-5">
              {index + 1}
            </b>
          </li>
        ))}
        <li
          aria-hidden
          className="absolute inset-x-0 bottom-5 border-t border-dashed border-ink"
          style={{ height: height(expected) }}
        />
      </ol>
    </Section>
  );
}

export function FaceCounts({ onClose }: Closable): ReactNode {
  const { tallies } = useDiceView();
  const [real, setReal] = useState(false);
  const thrown = SIDES.map((sides) => ({ sides, counts: faceCounts(real ? tallies.real : tallies.app, sides) })).filter(
    ({ counts }) => sum(counts) > 0,
  );
  return (
    <Dialog title="Face counts" onClose={onClose}>
      <div className="flex gap-1.5">
        <Chip pressed={!real} onClick={() => setReal(false)}>
          The app’s dice
        </Chip>
        <Chip pressed={real} onClick={() => setReal(true)}>
          Real dice
        </Chip>
      </div>
      {thrown.map((each) => (
        <Counts key={each.sides} {...each} />
      ))}
      <p className="hint">
        {thrown.length === 0
          ? 'None have been thrown yet.'
          : 'Every face counts, rerolled or not. Small samples are always uneven.'}
      </p>
    </Dialog>
  );
}
