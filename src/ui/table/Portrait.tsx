import type { ComponentProps, ReactNode } from 'react';
import { Monogram } from '../pieces/Monogram';
import { usePortrait } from './attachments';

/** A character's picture, or else their monogram. It always stands beside their name. */
export function Portrait({
  characterId,
  ...mark
}: { characterId: string | null } & ComponentProps<typeof Monogram>): ReactNode {
  const picture = usePortrait(characterId);
  if (!picture) return <Monogram {...mark} />;
  return (
    <img
      alt=""
      src={picture}
      decoding="async"
      draggable={false}
      className={`size-[2.25em] shrink-0 object-cover ring-1 ring-brass/60 ${mark.foe ? 'rounded-[0.5em]' : 'rounded-full'} ${mark.className ?? ''}`}
    />
  );
}
