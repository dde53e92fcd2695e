import { Roster } from '../../store/table/roster';
import { useStore } from '../controls/stores';
import type { Place } from '../table/open-table';

/** Gives the function that adds a starter character, and opens their editor. */
export function useNewCharacter(go: Place['go']): (npc: boolean) => Promise<void> {
  const roster = useStore(Roster);
  return async (npc) => {
    const characterId = await roster.addStarter(npc);
    if (characterId) go({ tab: 'edit', characterId });
  };
}
