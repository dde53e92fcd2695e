import { memo, type ReactNode } from 'react';
import type { Die as RolledDie, Sides } from '../../rules/dice/die';
import { SHAPES } from './die-shapes';

const TONES = {
  skill: { body: '#f3e9cf', number: '#26221a' },
  static: { body: '#9a352d', number: '#fff6e2' },
  raise: { body: '#e2b656', number: '#2a1f08' },
  felt: { body: '#23644f', number: '#fff6e2' },
} satisfies Record<RolledDie['origin'] | 'felt', object>;

interface Props {
  sides: Sides;
  /** Without one, the die shows its number of sides. */
  face?: number;
  tone?: keyof typeof TONES;
  className?: string;
}

export const Die = memo(function Die({ sides, face = sides, tone = 'skill', className }: Props): ReactNode {
  const {
    body,
    lit,
    shaded,
    text: [y, size],
  } = SHAPES[sides];
  const colours = TONES[tone];
  return (
    <svg aria-hidden viewBox="0 0 100 100" className={className} strokeLinejoin="round">
      <path d={body} fill={colours.body} stroke="#1c150866" strokeWidth="3" paintOrder="stroke" />
      <path d={lit} fill="#ffffff47" stroke="#0000001f" />
      <path d={shaded} fill="#2a180038" stroke="#0000001f" />
      <text
        x="50"
        y={y}
        fontSize={size}
        fontWeight="700"
        textAnchor="middle"
        letterSpacing="-1.5"
        fill={colours.number}
      >
        {face}
      </text>
    </svg>
  );
});

/** A die that has yet to be rolled: an outline, which cannot be taken for a result. */
export function BlankDie({ sides, className }: Pick<Props, 'sides' | 'className'>): ReactNode {
  const { body, text } = SHAPES[sides];
  return (
    <svg aria-hidden viewBox="0 0 100 100" className={className} fill="currentColor">
      <path d={body} fillOpacity=".08" stroke="currentColor" strokeWidth="4" strokeLinejoin="round" />
      <text
        x="50"
        y={text[0] - text[1] / 3 + 13}
        fontSize="38"
        fontWeight="600"
        textAnchor="middle"
        letterSpacing="-2"
        stroke="var(--ground)"
        strokeWidth="9"
        paintOrder="stroke"
      >
        {`d${sides}`}
      </text>
    </svg>
  );
}
