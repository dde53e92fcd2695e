import type { ReactNode } from 'react';

const COLOURS = ['#3a6890', '#7c5210', '#5f5369', '#5b6b2f', '#3f6563', '#8e3f38', '#6d4a78', '#8a4a20'];

function initialsOf(words: readonly string[]): string {
  const [first = '', ...rest] = words;
  const last = rest.at(-1) ?? '';
  const initial = (word: string): string => Array.from(word)[0]?.toUpperCase() ?? '';
  return initial(first) + (/^\d{1,2}$/.test(last) ? last : initial(last));
}

/** A character's mark. Copies of an NPC share a colour, and a foe's has corners. */
export function Monogram({
  name,
  foe,
  className = '',
}: {
  name: string;
  foe?: boolean;
  className?: string;
}): ReactNode {
  // What is in brackets, such as "(copy)", is an aside, and a quotation mark is no initial.
  const words = name.replace(/^(the|an?) |(?<=\S) \([^)]*\)/gi, '').match(/[^\s\p{P}]\S*/gu) ?? [];
  const hash = Array.from(words[0] ?? '').reduce(
    (total, letter) => (total * 31 + (letter.codePointAt(0) ?? 0)) % 9973,
    0,
  );
  return (
    <span
      aria-hidden
      data-initials={initialsOf(words)}
      className={`title grid size-[2.25em] shrink-0 place-items-center whitespace-nowrap text-white ring-2 ring-white/25 ring-inset before:text-[0.875em] before:content-[attr(data-initials)] ${foe ? 'rounded-[0.5em]' : 'rounded-full'} ${className}`}
      style={{ background: COLOURS[hash % COLOURS.length] }}
    />
  );
}
