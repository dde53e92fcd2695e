/**
 * Splits a text into rows of cells. A CSV parser will not do, since quotation marks are often part of a cell: a
 * spreadsheet copies `"Lucky" Lou` and a ditto mark just as they are. `unclosed` is the first row that may have lost a mark.
 */
export function cellsOf(text: string, delimiter: string): { rows: string[][]; unclosed?: number } {
  const ends = String.raw`(?=[${delimiter}\n]|$)`;
  const quoted = new RegExp(String.raw` *"([^"]*(?:""[^"]*)*)" *${ends}`, 'y');
  const bare = new RegExp(
    delimiter === '|' ? String.raw`[^\n]*?(?:(?<!\\)(?=\|)|(?=\n|$))` : `[^${delimiter}\n]*`,
    'y',
  );
  const isCsv = ',;'.includes(delimiter);
  const rows: string[][] = [[]];
  let unclosed: number | undefined;
  for (let at = 0; at <= text.length; at++) {
    quoted.lastIndex = bare.lastIndex = at;
    const inside = quoted.exec(text)?.[1];
    const opensWithDitto = !isCsv && inside?.includes(delimiter) && /^ *[\t|\n]/.test(inside);
    if (inside === undefined || opensWithDitto) {
      const cell = bare.exec(text)?.[0] ?? '';
      if (isCsv && /^ *"[^"]+$/.test(cell)) unclosed ??= rows.length;
      rows.at(-1)?.push(delimiter === '|' ? cell.replaceAll('\\|', '|') : cell);
      at += cell.length;
    } else {
      rows.at(-1)?.push(inside.replaceAll('""', '"'));
      at = quoted.lastIndex;
    }
    if (text[at] === '\n') rows.push([]);
  }
  return { rows, unclosed };
}
