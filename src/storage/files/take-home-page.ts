import type { PortableCharacter } from '../../table/characters/portable';
import type { Entry } from '../../table/entry';
import { wordsOf } from '../../table/journal/entry-text';
import { nameOf } from '../../table/model/names';
import { descriptionsUnder } from '../../table/text/descriptions';
import { type Section, sectionsOf, type Spelling } from '../../table/text/sections';
import { dataTag } from './take-home-data';
import { STYLE } from './take-home-style';

export type Recap = Extract<Entry, { kind: 'recap' }>;

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const paragraph = (text: string | undefined): string => (text ? `<p dir="auto">${escaped(text)}</p>` : '');
const inline = (row: { name: string }): string => `<bdi>${escaped(nameOf(row))}</bdi>`;

/** Every name on a sheet passes through a spelling, so with this one a section's items are HTML. */
const AS_HTML: Spelling = {
  name: (name) => `<b>${inline({ name })}</b>`,
  reference: (_, row) => inline(row),
  attribute: (_, row) => inline(row),
};

/** Lists whose items are a name and one figure, which is shown large. */
const TILED = ['Attributes', 'Scores', 'Hand', 'Counters'];
const FIGURE = / ([-d]?\d[\dA-Z/]*)( \([a-z, ]+\))?$/;

const section = (heading: string, body: string): string => `<section><h2>${heading}</h2>${body}</section>`;

function listSection({ sheet, wounds }: PortableCharacter, { label, items }: Section): string {
  const tiled = TILED.includes(label);
  const descriptions = descriptionsUnder(sheet, label);
  const rows = (label === 'Hand' ? [...items, `Wounds ${wounds}`] : items).map((item, index) => {
    const description = paragraph(descriptions[index]);
    const head = tiled ? item.replace(FIGURE, ' <strong>$1</strong>$2') : item;
    return `<li${description && ' class="described"'}>${head}${description}</li>`;
  });
  return section(label, `<ul${tiled ? ' class="tiles"' : ''}>${rows.join('')}</ul>`);
}

/** One page that shows a character with no app and no network, and that Import reads back. */
export function takeHomePage(character: PortableCharacter, recap?: Recap): string {
  const { sheet, trumps, portrait } = character;
  const name = escaped(nameOf(sheet));
  const lists = sectionsOf({ game: sheet.game, attributes: trumps }, sheet, AS_HTML)
    .filter(({ items }) => items.length > 0)
    .toSorted((a, b) => Number(TILED.includes(b.label)) - Number(TILED.includes(a.label)));
  const story = recap ? wordsOf(recap).map(paragraph).join('') : '';
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${name}</title>
${dataTag(character)}
<style>${STYLE}</style>
</head>
<body>
<header>
${portrait ? `<img alt="Portrait" src="${escaped(portrait)}">` : ''}
<div><h1 dir="auto">${name}</h1>${paragraph(sheet.concept)}</div>
</header>
<main>
${lists.map((list) => listSection(character, list)).join('\n')}
${sheet.notes && section('Notes', paragraph(sheet.notes))}
${recap && story ? section(`Last time, in session ${recap.session}`, `<div class="recap">${story}</div>`) : ''}
</main>
<footer>To play this character again, choose this file in Saga Table, under Import or Bring a character.</footer>
</body>
</html>
`;
}
