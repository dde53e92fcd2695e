import { memo, type ReactNode, useMemo } from 'react';
import { type Die as RolledDie, gradeFace } from '../../rules/dice/die';
import type { Side } from '../../table/dice/model/entry';
import { Die } from '../pieces/Die';
import { type Box, useBox } from '../stage/box';
import { Moving } from '../stage/Moving';
import { throwBeats } from './story';

/** No die is drawn in a smaller cell than this, in pixels. A pool that needs more room takes more rows. */
const SMALLEST = 32;
/** The height of a pool that fits in one row. */
const ONE_ROW = 52;

function heightFor(count: number, width: number): number {
  const across = Math.max(1, Math.floor(width / SMALLEST));
  return Math.max(ONE_ROW, SMALLEST * Math.ceil(count / across));
}

/** The largest cell in which `count` dice fit the box, and where each cell is. */
function arrange(
  count: number,
  { width, height }: Box,
): { cell: number; at: (index: number) => [x: number, y: number] } {
  let cell = 0;
  let columns = 1;
  for (let rows = 1; rows <= count; rows++) {
    const across = Math.ceil(count / rows);
    const size = Math.min(width / across, height / rows, Math.max(76, Math.min(width, height) / 3));
    if (size > cell) [cell, columns] = [size, across];
  }
  const top = (height - Math.ceil(count / columns) * cell) / 2;
  return {
    cell,
    at(index) {
      const row = Math.floor(index / columns);
      const inRow = Math.min(columns, count - row * columns);
      return [(width - inRow * cell) / 2 + (index % columns) * cell, top + row * cell];
    },
  };
}

const pose = (x: number, y: number, turn: number, scale: number): string =>
  `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`;
const AT_REST = pose(0, 0, 0, 1);

interface ThrownProps {
  die: RolledDie;
  /** How many of its faces have been thrown so far. */
  thrown: number;
  x: number;
  y: number;
  cell: number;
  /** Where its latest throw starts, or null to draw it at rest. */
  from: string | null;
}

const Thrown = memo(function Thrown({
  die: { sides, origin, faces },
  thrown,
  x,
  y,
  cell,
  from,
}: ThrownProps): ReactNode {
  const face = faces[thrown - 1] ?? 0;
  const failed = gradeFace(sides, face, 'standard') === 'failure';
  return (
    <div
      data-face={face}
      data-origin={origin}
      className="absolute"
      style={{ left: x, top: y, width: cell, height: cell }}
    >
      {thrown > 1 && (
        <Die
          sides={sides}
          face={faces[thrown - 2]}
          tone={origin}
          className="absolute -top-[4%] -left-[4%] size-[44%] opacity-60"
        />
      )}
      <Moving
        key={thrown}
        through={from !== null && [from, AT_REST]}
        ease={[0.2, 0.8, 0.3, 1.08]}
        className={`absolute ${thrown > 1 ? 'right-0 bottom-0 size-[78%]' : 'inset-[5%]'} ${failed ? 'group-data-[counted=true]:opacity-40' : ''}`}
      >
        <Die sides={sides} face={face} tone={origin} className="size-full" />
        {origin === 'raise' && (
          <span
            className="absolute right-0 bottom-0 leading-none font-bold text-accent"
            style={{ fontSize: cell / 3.5 }}
          >
            +
          </span>
        )}
      </Moving>
    </div>
  );
});

/** One pool's dice as of a beat. The faces come from the entry at every moment, so they cannot differ from the log. */
export function PoolScene({
  side,
  beat,
  live,
  done,
}: {
  side: Side;
  beat: number;
  live: boolean;
  done: boolean;
}): ReactNode {
  const [ref, box] = useBox();
  const beats = useMemo(() => throwBeats(side), [side]);
  const places = box && arrange(side.dice.length, box);
  const label = side.dice.map(({ sides, faces }) => `d${sides} ${faces.join(' then ')}`).join(', ');
  return (
    <div
      ref={ref}
      role="img"
      aria-label={label || 'Real dice'}
      data-counted={done}
      className="group relative min-w-0 flex-1 self-stretch"
      style={{ minHeight: box ? heightFor(side.dice.length, box.width) : ONE_ROW }}
    >
      {side.dice.length === 0 && <p className="hint absolute inset-0 grid place-items-center">Real dice</p>}
      {places &&
        side.dice.map((die, index) => {
          const thrown = beats[index]?.filter((each) => each <= beat).length ?? 0;
          const { cell, at } = places;
          const [x, y] = at(index);
          const [fromX, fromY] = at(die.parent ?? index);
          const spin = (index % 2 ? 1 : -1) * (200 + ((index * 53) % 140));
          const tumble =
            die.parent === null
              ? pose(-cell * (0.6 + (index % 3) / 3), cell * ((index % 4) / 4 - 0.7), spin, 1.2)
              : pose(fromX - x, fromY - y, spin / 2, 0.3);
          const from = thrown > 1 ? pose(0, -cell / 3, spin, 1.35) : tumble;
          return thrown > 0 && <Thrown key={index} {...{ die, thrown, x, y, cell }} from={live ? from : null} />;
        })}
    </div>
  );
}
