import type { ReactNode } from 'react';
import type { Card } from '../../rules/cards/card';
import { cardName, courtName } from '../../table/cards/log/names';
import { emblemOf } from './suits';

export function cardLabel(card: Card): string {
  return `${cardName(card)}, ${card.aura} aura`;
}

export function Suit({ suit, className, plain }: { suit: string; className: string; plain?: boolean }): ReactNode {
  const { path, colour } = emblemOf(suit);
  return (
    <svg aria-hidden viewBox="0 0 24 24" className={className}>
      <path d={path} fill={plain ? 'currentColor' : colour} fillRule="evenodd" />
    </svg>
  );
}

/** Aura reads by shape as well as colour: a bright plus, an empty ring, a dark minus. */
const AURAS = {
  positive: { fill: '#f3d47f', stroke: '#6b4a0c', mark: 'M8.5 85h7M12 81.5v7' },
  neutral: { fill: 'none', stroke: '#7d7462', mark: '' },
  negative: { fill: '#2b2632', stroke: '#fff', mark: 'M8.5 85h7' },
};

const CARD = 'rounded-[9%/6.5%] shadow-[0_1px_4px_#0007]';

export function CardFace({
  card,
  trump,
  className = '',
}: {
  card: Card;
  trump?: boolean;
  className?: string;
}): ReactNode {
  const { path, colour } = emblemOf(card.suit);
  const { fill, stroke, mark } = AURAS[card.aura];
  return (
    <svg aria-hidden viewBox="0 0 70 98" className={`${CARD} ${className}`}>
      <rect width="70" height="98" rx="6" fill="#fcf7e9" />
      <rect
        x={trump ? 1.5 : 3}
        y={trump ? 1.5 : 3}
        width={trump ? 67 : 64}
        height={trump ? 95 : 92}
        rx="4.5"
        fill="none"
        stroke={trump ? '#d3a238' : '#e4d8ba'}
        strokeWidth={trump ? 3 : 1}
      />
      <g fill={colour} fillRule="evenodd">
        <text x="7" y="25" fontSize="23" fontWeight="700" letterSpacing="-2">
          {card.value}
        </text>
        <path d={path} transform="translate(7 29) scale(.55)" />
        <path d={path} transform="translate(23 36) scale(1.5)" />
        <text x="63" y="15" fontSize="9" textAnchor="end">
          {courtName(card)}
        </text>
      </g>
      <circle cx="12" cy="85" r="6" fill={fill} stroke={card.aura === 'negative' ? fill : stroke} />
      <path d={mark} stroke={stroke} strokeWidth="1.8" />
      {trump && (
        <text x="21" y="88.5" fontSize="10" fontWeight="700" fill="#7c5210">
          TRUMP
        </text>
      )}
    </svg>
  );
}

const LATTICE = Array.from(
  { length: 35 },
  (_, at) => `M${15 + (at % 5) * 10} ${8 + Math.floor(at / 5) * 11.7}l5 5.85-5 5.85-5-5.85z`,
).join('');

export function CardBack({ className = '' }: { className?: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 70 98" className={`${CARD} ${className}`}>
      <rect width="70" height="98" rx="6" fill="#fcf7e9" />
      <rect x="4" y="4" width="62" height="90" rx="3.5" fill="#7e2823" />
      <path d={LATTICE} fill="none" stroke="#dcb05588" strokeWidth=".7" />
      <circle cx="35" cy="49" r="13" fill="#7e2823" stroke="#dcb055" />
      <path d="m35 39 3 7 7 3-7 3-3 7-3-7-7-3 7-3z" fill="#dcb055" />
    </svg>
  );
}
