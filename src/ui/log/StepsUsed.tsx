import type { ReactNode } from 'react';
import { NINE_STEPS, stepsUsed } from '../../table/dice/log/nine-steps';
import type { RollEntry } from '../../table/dice/model/entry';

/** The nine steps, laid out as on the rules page, with those that this roll used filled in. */
export function StepsUsed({ entry }: { entry: RollEntry }): ReactNode {
  const used = stepsUsed(entry);
  return (
    <div
      role="img"
      aria-label={`Steps used: ${NINE_STEPS.filter((step) => used[step]).join(', ')}`}
      className="mb-2 grid max-w-96 grid-cols-3 gap-1 text-xs cramped:grid-cols-1"
    >
      {NINE_STEPS.map((step, index) => (
        <span
          key={step}
          className={`rounded-md border px-1.5 py-0.5 ${used[step] ? 'border-brass bg-brass/25 font-semibold' : 'border-dashed text-soft'}`}
        >
          {`${index + 1} ${step} `}
        </span>
      ))}
    </div>
  );
}
