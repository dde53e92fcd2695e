import { type ReactNode, useState } from 'react';
import { Fights } from '../../store/play/fights';
import { counted } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { ChipSet } from '../controls/ChipSet';
import { Dialog } from '../controls/Dialog';
import { type Option, Select } from '../controls/Select';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';
import { conditionText } from './condition-text';
import { EditConditions } from './EditConditions';
import type { ChosenProps } from './TendDialog';

const DURATIONS: Option<number | null>[] = [
  [null, 'As listed'],
  ...[1, 2, 3, 4, 5, 10].map((rounds) => [rounds, counted(rounds, 'round')] as const),
  [0, 'Until it is ended'],
];

/** A tap on a condition gives it, or ends it if all of those chosen have it. */
export function ConditionDialog({ fight, fighterIds, onClose }: ChosenProps): ReactNode {
  const fights = useStore(Fights);
  const { gm, game } = useView();
  const [ids, setIds] = useState(fighterIds);
  const [rounds, setRounds] = useState<number | null>(null);
  const chosen = fight.fighters.filter(({ id }) => ids.includes(id));
  // One that has left the list can still be ended.
  const kinds = chosen
    .flatMap(({ conditions }) => conditions)
    .reduce((listed, held) => (byId(listed, held.id) ? listed : [...listed, held]), gm?.conditions ?? []);
  return (
    <Dialog title="Condition" onClose={onClose}>
      <div className="-m-1 max-h-[30dvh] overflow-y-auto p-1">
        <ChipSet label="Who" rows={fight.fighters} chosen={ids} onChange={setIds} />
      </div>
      <Select label="Lasts" value={rounds} options={DURATIONS} onChange={setRounds} />
      <div
        role="group"
        aria-label="Conditions"
        className="grid grid-cols-[repeat(auto-fill,minmax(min(9rem,100%),1fr))] gap-1.5"
      >
        {kinds.map((kind) => {
          const held = chosen.length > 0 && chosen.every(({ conditions }) => byId(conditions, kind.id));
          const given = { ...kind, rounds: rounds === null ? kind.rounds : rounds || null };
          return (
            <Button
              key={kind.id}
              className="button flex-col items-start gap-0 py-2 text-left"
              pressed={held}
              inactive={chosen.length === 0}
              once
              onClick={async () =>
                (await (held ? fights.endCondition(chosen, kind) : fights.giveCondition(chosen, given))) && onClose()
              }
            >
              <span className="title text-base">{nameOf(kind)}</span>{' '}
              <span className="text-xs font-normal">{held ? 'Tap to end it' : conditionText(given, game)}</span>
            </Button>
          );
        })}
      </div>
      <EditConditions />
    </Dialog>
  );
}
