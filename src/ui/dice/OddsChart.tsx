import type { ReactNode } from 'react';
import type { Spread } from '../../rules/dice/chances';
import { percent } from '../../table/log/phrases';

const VISIBLE = 0.003;

/** The ladder comes first, so the chart is left out of a short window. */
const ROOM = 'flex h-12 shrink-0 [@media(max-height:52em)]:hidden';

/** The chance of each value. Those that meet the difficulty are filled. */
export function OddsChart({ spread, difficulty }: { spread: Spread | null; difficulty: number | null }): ReactNode {
  const all = Array.from(spread?.odds ?? [], (chance, value) => ({ chance, value }));
  const bars = all.slice(
    all.findIndex(({ chance }) => chance > VISIBLE),
    all.findLastIndex(({ chance }) => chance > VISIBLE) + 1,
  );
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const every = Math.ceil(bars.length / 12);
  if (!spread) return <div className={ROOM} />;
  return (
    <div
      role="img"
      aria-label={`Chance of each value. ${bars.map(({ value, chance }) => `${value}: ${percent(chance)}`).join(', ')}`}
      className={`${ROOM} justify-center gap-px`}
    >
      {bars.map(({ value, chance }) => (
        <div
          key={value}
          title={`${value}: ${percent(chance)}`}
          className="flex max-w-10 min-w-0 flex-1 flex-col items-center justify-end"
        >
          <div
            className={`w-full rounded-t-sm border border-b-0 border-brass ${value >= (difficulty ?? 0) ? 'bg-brass/80' : ''}`}
            style={{ height: `${(2 * chance) / tallest}rem` }}
          />
          <span className="h-4 text-xs leading-4 whitespace-nowrap text-soft">{value % every === 0 && value}</span>
        </div>
      ))}
    </div>
  );
}
