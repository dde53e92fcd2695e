import { animate } from 'framer-motion/dom/mini';
import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { FLIGHT } from './beats';

interface Props {
  /** The transforms that it passes through when it is first drawn. Give it a new key to move it again. */
  through: string[] | false;
  seconds?: number;
  ease?: 'easeOut' | [number, number, number, number];
  className?: string;
  children: ReactNode;
}

export function Moving({ through, seconds = FLIGHT, ease = 'easeOut', className = '', children }: Props): ReactNode {
  const ref = useRef<HTMLSpanElement>(null);
  const move = useEffectEvent(() => {
    if (through && ref.current) animate([ref.current], { transform: through }, { duration: seconds, ease });
  });
  useLayoutEffect(() => move(), []);
  return (
    <span ref={ref} className={`block ${className}`} style={through ? { transform: through.at(-1) } : undefined}>
      {children}
    </span>
  );
}
