import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Roster } from '../../store/table/roster';
import { capitalised } from '../../table/log/phrases';
import { type Tier, TIERS } from '../../table/model/tier';
import { Button } from '../controls/Button';
import { Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import type { Place } from '../table/open-table';

/** Adds an NPC of the tier beside it, and opens their editor. */
export function NewNpc({ go }: { go: Place['go'] }): ReactNode {
  const roster = useStore(Roster);
  const [tier, setTier] = useState<Tier>('minion');
  async function add(): Promise<void> {
    const characterId = await roster.addNpc(tier);
    if (characterId) go({ tab: 'edit', characterId });
  }
  return (
    <div className="flex flex-wrap gap-1">
      <Button icon={Plus} once onClick={add}>
        New NPC
      </Button>
      <Select
        bare
        label="Tier of the new NPC"
        value={tier}
        options={TIERS.map((each) => [each, capitalised(each)] as const)}
        onChange={setTier}
      />
    </div>
  );
}
