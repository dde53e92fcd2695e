import { characterText } from '../text/write';
import { type Adventure, type AdventurePage, tableFor } from './adventure';
import { encounterLine } from './encounters';
import { frontMatterText } from './front-matter';
import { fenceText, headingText, linesOf, piecesIn } from './pieces';
import { quotedIfNeeded } from './quotes';

const pictureLines = (data: string | null): string[] => (data ? [`![](${data})`] : []);

/** Text that would be read as a new page, a character or a picture goes in a `page` fence, which keeps it as it is. */
function pageParts({ title, text, picture }: AdventurePage): string[] {
  const isPlain = [...piecesIn(linesOf(text))].every(({ kind }) => kind === 'text');
  const body = isPlain ? text.trimEnd() : fenceText({ kind: 'page', label: '', body: text });
  return [headingText(title), ...pictureLines(picture), body].filter(Boolean);
}

/** A file that `readAdventure` reads back as this adventure, but for the blank space around each page. */
export function writeAdventure({ title, setting, pages, characters, encounters }: Adventure): string {
  const table = tableFor(setting);
  const npcs = characters.filter(({ npc }) => npc).map(({ sheet }) => sheet);
  const cast = characters.map(({ sheet, npc, group, portrait }) =>
    [
      fenceText({
        kind: npc ? 'npc' : 'hero',
        label: group && quotedIfNeeded(group),
        body: characterText(table, sheet),
      }),
      ...pictureLines(portrait),
    ].join('\n'),
  );
  const fights = encounters.map((each) => fenceText({ kind: 'encounter', label: '', body: encounterLine(npcs, each) }));
  return `${[frontMatterText(title, setting), ...pages.flatMap(pageParts), ...cast, ...fights].join('\n\n')}\n`;
}
