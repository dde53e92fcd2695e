import type { ReactNode } from 'react';
import { cardById } from '../../rules/cards/decks';
import { LOWEST_SUCCESS, standingFace } from '../../rules/dice/die';
import type { Side } from '../../table/dice/model/entry';
import type { Entry } from '../../table/entry';
import { Suit } from '../pieces/CardFace';
import { SHAPES } from '../pieces/die-shapes';

const MOST_SHOWN = 7;
const FILLS = { skill: ['#23644f', '#fff6e2'], static: ['#9a352d', '#fff6e2'], raise: ['#e2b656', '#2a1f08'] };

/** A success is filled and a failure is an outline. */
function SmallDie({ die }: { die: Side['dice'][number] }): ReactNode {
  const { body, text } = SHAPES[die.sides];
  const face = standingFace(die);
  const [fill, ink] = face < LOWEST_SUCCESS ? ['none', 'var(--soft)'] : FILLS[die.origin];
  return (
    <svg viewBox="0 0 100 100" className="size-[1.5em]" strokeLinejoin="round">
      <path d={body} fill={fill} stroke={fill === 'none' ? 'var(--edge)' : fill} strokeWidth="4" />
      <text
        x="50"
        y={text[0] - text[1] / 3 + 17}
        fontSize="50"
        fontWeight="700"
        textAnchor="middle"
        letterSpacing="-3"
        fill={ink}
      >
        {face}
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

function piecesOf(entry: Entry): ReactNode[] {
  if (entry.kind === 'roll')
    return entry.side.dice.slice(0, MOST_SHOWN + 1).map((die, index) => <SmallDie key={index} die={die} />);
  return cardsOf(entry)
    .slice(0, MOST_SHOWN + 1)
    .map((id, index) => <SmallCard key={index} id={id} />);
}

function cardsOf(entry: Entry): string[] {
  if (entry.kind === 'play') return entry.total === null ? [] : [...entry.played, ...entry.flips];
  return entry.kind === 'cards' ? entry.cards : [];
}

/** The dice that an entry rolled, or the cards that it played. Its steps have them all. */
export function SmallPieces({ entry }: { entry: Entry }): ReactNode {
  const count = entry.kind === 'roll' ? entry.side.dice.length : cardsOf(entry).length;
  if (count <= MOST_SHOWN + 1) return piecesOf(entry);
  return (
    <>
      {piecesOf(entry).slice(0, MOST_SHOWN)}
      <span className="text-[0.8125em] text-soft">{`+${count - MOST_SHOWN}`}</span>
    </>
  );
}
