/** Each matches a character only where Markdown, or a common extension, could read it as markup or a link. */
const MARKUP = [
  /\\(?![\p{L}\p{N}])/u,
  /`/,
  // Emphasis and strikes need a neighbour, and an underscore inside a word is neither.
  /(?<! )[*~]|[*~](?! )/,
  /(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u,
  // The start of a block, and the end of a heading.
  /^[>#[]|^[-+](?=[\s-]|$)|(?<=^\d+)[.)](?=\s|$)|#(?=#*$)/,
  // Links, footnotes, tags and entities.
  /\](?=\()|\[(?=[[^])|<(?=[a-z/!?])|&(?=#?\w+;)/,
  // Bare addresses.
  /:(?=\/\/)|(?<=www)\.|(?<=\S)@(?=\S)/,
  // Formulas, highlights, emoji codes and attributes.
  /\$(?=\$|\S(?:[^$]*\S)?\$)|=(?==)|:(?=[a-z_]+:)|\{(?=[:{%#.])/,
];
const ANY_MARKUP = new RegExp(MARKUP.map(({ source }) => source).join('|'), 'giu');

/** A user's text as Markdown that shows just that text, on one line. */
export function markdownText(text: string): string {
  return text
    .trim()
    .replace(ANY_MARKUP, '\\$&')
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean)
    .join('<br>');
}
