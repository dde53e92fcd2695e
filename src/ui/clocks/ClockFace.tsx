import type { ReactNode } from 'react';
import { type Clock, isFull } from '../../table/model/clock';

const RADIUS = 19;

function pointAt(turn: number): string {
  const angle = 2 * Math.PI * turn;
  return `${(RADIUS * Math.sin(angle)).toFixed(2)} ${(-RADIUS * Math.cos(angle)).toFixed(2)}`;
}

/** A pie of segments. A hidden clock has a broken rim. */
export function ClockFace({ clock, className }: { clock: Clock; className: string }): ReactNode {
  const { size, filled, hidden } = clock;
  return (
    <svg aria-hidden viewBox="-22 -22 44 44" className={`${className} ${isFull(clock) ? 'text-bad' : 'text-accent'}`}>
      {Array.from({ length: size }, (_, at) => (
        <path
          key={at}
          d={`M0 0L${pointAt(at / size)}A${RADIUS} ${RADIUS} 0 0 1 ${pointAt((at + 1) / size)}Z`}
          fill="currentColor"
          fillOpacity={at < filled ? 1 : 0.16}
          stroke="var(--ground)"
          strokeWidth={size > 12 ? 0.8 : 1.6}
          className="motion-safe:transition-[fill-opacity] motion-safe:duration-500"
        />
      ))}
      <circle r={RADIUS + 1.5} fill="none" stroke="currentColor" strokeDasharray={hidden ? '3 3' : undefined} />
    </svg>
  );
}
