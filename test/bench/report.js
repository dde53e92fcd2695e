export function quantile(numbers, share) {
  return numbers.toSorted((a, b) => a - b)[Math.min(numbers.length - 1, Math.floor(numbers.length * share))];
}

export const median = (numbers) => quantile(numbers, 0.5);

/** Takes turns between the measures, so that a slow spell of the machine falls on them all. Gives each one's results. */
export async function inTurns(rounds, measures) {
  const results = measures.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, measure] of measures.entries()) results[index].push(await measure());
  return results;
}

/** The median of one measure on each page, taken in turns. */
export async function mediansOn(pages, measure) {
  return (
    await inTurns(
      15,
      pages.map((page) => () => measure(page)),
    )
  ).map(median);
}

export const shown = (number) => number.toLocaleString('en', { maximumSignificantDigits: 3 });

export function heading(title, baseline) {
  console.log(`\n| ${title} | Ours | ${baseline} | Ratio | Target |\n| --- | --- | --- | --- | --- |`);
}

/** Prints a figure beside its baseline. The target is a ratio: `{ most }` or `{ least }`. */
export function row(name, ours, baseline, unit, { most, least } = {}) {
  const ratio = ours / baseline;
  const met = most ? ratio <= most : ratio >= least;
  const target = (most ?? least) ? `${most ? '≤' : '≥'} ${most ?? least}, ${met ? 'met' : 'MISSED'}` : '';
  console.log(`| ${name} | ${shown(ours)} ${unit} | ${shown(baseline)} ${unit} | ${shown(ratio)} | ${target} |`);
}

/** A ratio, marked if it is above its target. */
export const verdict = (ratio, most) => `${ratio.toFixed(1)}${ratio > most ? ', MISSED' : ''}`;
