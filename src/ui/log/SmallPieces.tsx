import type { ReactNode } from 'react';
import { cardById } from '../../rules/cards/decks';
import { LOWEST_SUCCESS, standingFace } from '../../rules/dice/die';
import type { Side } from '../../table/dice/model/entry';
import type { Entry } from '../../table/entry';
import { Suit } from '../pieces/CardFace';
import { SHAPES } from '../pieces/die-shapes';

const MOST_SHOWN = 7;
const FILLS = { skill: ['#23644f', '#fff6e2'], static: ['#9a352d', '#fff6e2'], raise: ['#e2b656', '#2a1f08'] };

/** A success is filled and a failure is an outline. A page of the log has a hundred, so a row of them is one drawing. */
function SmallDice({ dice }: { dice: Side['dice'] }): ReactNode {
  const looks = dice.map((die) => {
    const face = standingFace(die);
    const [fill, ink] = face < LOWEST_SUCCESS ? [undefined, 'var(--soft)'] : FILLS[die.origin];
    return { ...SHAPES[die.sides], face, fill, ink };
  });
  return (
    <svg
      viewBox={`0 0 ${108 * dice.length} 100`}
      className="h-[1.5em] max-w-full"
      strokeLinejoin="round"
      strokeWidth="4"
    >
      {looks.map(({ body, fill }, index) => (
        <path
          key={index}
          d={body}
          transform={`translate(${108 * index})`}
          fill={fill ?? 'none'}
          stroke={fill ?? 'var(--edge)'}
        />
      ))}
      <text fontSize="50" fontWeight="700" textAnchor="middle" letterSpacing="-3" strokeWidth="12" paintOrder="stroke">
        {looks.map(({ text, face, fill, ink }, index) => (
          <tspan key={index} x={108 * index + 50} y={text[0] - text[1] / 3 + 17} fill={ink} stroke={fill}>
            {face}
          </tspan>
        ))}
      </text>
    </svg>
  );
}

function SmallCard({ id }: { id: string }): ReactNode {
  const { suit, value } = cardById(id);
  return (
    <span className="flex items-center gap-px rounded-[0.25em] border border-edge/60 bg-ivory px-[0.25em] text-[0.8125em] leading-[1.6] font-bold text-brass-ink">
      {value}
      <Suit suit={suit} className="size-[0.9em]" />
    </span>
  );
}

function cardsOf(entry: Entry): string[] {
  if (entry.kind === 'play') return entry.total === null ? [] : [...entry.played, ...entry.flips];
  return entry.kind === 'cards' ? entry.cards : [];
}

/** The dice that an entry rolled, or the cards that it played. Its steps have them all. */
export function SmallPieces({ entry }: { entry: Entry }): ReactNode {
  const [dice, cards] = [entry.kind === 'roll' ? entry.side.dice : [], cardsOf(entry)];
  const count = dice.length + cards.length;
  const shown = count <= MOST_SHOWN + 1 ? count : MOST_SHOWN;
  return (
    <>
      {dice.length > 0 && <SmallDice dice={dice.slice(0, shown)} />}
      {cards.slice(0, shown).map((id, index) => (
        <SmallCard key={index} id={id} />
      ))}
      {shown < count && <span className="text-[0.8125em] text-soft">{`+${count - shown}`}</span>}
    </>
  );
}
