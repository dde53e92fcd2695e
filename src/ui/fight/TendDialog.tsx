import { HeartPulse, Sword } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Notices } from '../../store/device/notices';
import { Fights } from '../../store/play/fights';
import { LIMITS } from '../../table/model/limits';
import type { FightView } from '../../table/views/fight';
import { Button } from '../controls/Button';
import { ChipSet } from '../controls/ChipSet';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form } from '../controls/Form';
import { NumberField } from '../controls/NumberField';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';

export interface ChosenProps extends Closable {
  fight: FightView;
  /** Whom it starts with. */
  fighterIds: string[];
}

export function TendDialog({ fight, fighterIds, onClose }: ChosenProps): ReactNode {
  const fights = useStore(Fights);
  const notices = useStore(Notices);
  const { game } = useView();
  const [ids, setIds] = useState(fighterIds);
  const [amount, setAmount] = useState(1);
  const chosen = fight.fighters.filter(({ id }) => ids.includes(id));
  const healing = useRef(false);
  async function tend(): Promise<void> {
    if (chosen.length === 0) notices.complain('Choose a fighter.');
    else if (await fights.tend(chosen, healing.current ? -amount : amount)) onClose();
  }
  return (
    <Dialog title="Damage or heal" onClose={onClose}>
      <Form onSubmit={tend}>
        <div className="-m-1 max-h-[30dvh] overflow-y-auto p-1">
          <ChipSet label="Who" rows={fight.fighters} chosen={ids} onChange={setIds} />
        </div>
        <NumberField
          label="Amount"
          first
          value={amount}
          min={1}
          max={game === 'cards' ? LIMITS.damage : LIMITS.counter}
          onChange={setAmount}
        />
        {game === 'cards' && chosen.some(({ npc }) => !npc) && (
          <p className="hint">A hero discards cards worth the damage, and heals that many wounds.</p>
        )}
        <div className="flex flex-wrap gap-2 *:flex-1 *:basis-28">
          <Button type="submit" className="button primary" icon={Sword} onClick={() => void (healing.current = false)}>
            Deal damage
          </Button>
          <Button type="submit" icon={HeartPulse} onClick={() => void (healing.current = true)}>
            Heal
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
