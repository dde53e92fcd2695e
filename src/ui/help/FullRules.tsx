import type { ReactNode } from 'react';
import rules from '../../../docs/rules.md';
import type { Game } from '../../table/model/game';
import { NineSteps } from './NineSteps';

/** The headings under which the page speaks of one game alone. */
const HEADINGS: Record<Game, RegExp> = {
  dice: /^<h\d>(?:Saga, the dice game|With dice)</,
  cards: /^<h\d>(?:SAGA, the card game|With cards)</,
};

/** The page without the other game's parts, or its first paragraph, which tells the two apart. */
function rulesOf(game: Game): string {
  const isOwn = (part: string): boolean => !HEADINGS[game === 'dice' ? 'cards' : 'dice'].test(part);
  return rules
    .replace(/<p>.*?<\/p>/, '')
    .split(/(?=<h2>)/)
    .filter(isOwn)
    .flatMap((part) => part.split(/(?=<h3>)/).filter(isOwn))
    .join('');
}

/** The project's own page, turned into HTML by the build. With no game, it has both. */
export function FullRules({ game }: { game: Game | undefined }): ReactNode {
  // The page's one picture is drawn here afresh, so that it fits any screen.
  const [before = '', after] = (game ? rulesOf(game) : rules).split(/<p><img .*?<\/p>/);
  return (
    <article tabIndex={0} aria-label="Rules" className="space-y-4 outline-offset-8">
      <div className="prose" dangerouslySetInnerHTML={{ __html: before }} />
      {after && (
        <>
          <NineSteps />
          <div className="prose" dangerouslySetInnerHTML={{ __html: after }} />
        </>
      )}
    </article>
  );
}
