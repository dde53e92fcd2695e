import { capitalised } from '../log/phrases';

const UNNAMED = 'an opponent';

/** A character as players may know them. Even an id could give a name away. */
export function publicIdentity(
  { characterId, name }: { characterId: string | null; name: string },
  unnamed: readonly string[],
): { characterId: string | null; name: string } {
  return characterId !== null && unnamed.includes(characterId)
    ? { characterId: null, name: capitalised(UNNAMED) }
    : { characterId, name };
}

/** The same for a name in the middle of a sentence. */
export function publicName(name: string, characterId: string | null | undefined, unnamed: readonly string[]): string {
  return characterId && unnamed.includes(characterId) ? UNNAMED : name;
}
