import type { Random } from '../../rules/random';
import { type SampleId, SAMPLES } from '../content/adventures/samples';
import type { Records } from '../records';

/** Downloads a sample adventure together with the code that reads it, and gives what makes a table of it. */
export async function loadSample(id: SampleId): Promise<(random: Random) => Records> {
  const [file, { readAdventure }, { adventureTable }] = await Promise.all([
    SAMPLES[id].file(),
    import('../adventure/read'),
    import('./adventure-table'),
  ]);
  return (random) => adventureTable(readAdventure(file.default), random);
}
