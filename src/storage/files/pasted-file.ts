import { refuse } from '../../table/model/refusal';

const HEADER = /"app"\s*:\s*"saga-table"/g;

/** Takes a file's text out of the words or the Markdown fence that a chat put around it. Other text is left as it is. */
export function withoutWrapping(message: string): string {
  const text = message.trim();
  const files = text.startsWith('{') && text.endsWith('}') ? 0 : (text.match(HEADER)?.length ?? 0);
  if (files === 0) return text;
  if (files > 1) refuse('invalid', `This text holds ${files} files. Paste one at a time.`);
  const rest = text.slice(Math.max(0, text.search(/\{\s*"/)));
  // No line of JSON starts with a fence, so the first such line ends the file.
  const [block = ''] = rest.split(/^[ \t]*(?:```|~~~)/m, 1);
  return block.slice(0, block.lastIndexOf('}') + 1) || block;
}
