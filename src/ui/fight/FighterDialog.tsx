import { LogOut, Play, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Fights } from '../../store/play/fights';
import { GmTools } from '../../store/play/gm-tools';
import { byId } from '../../table/model/ids';
import { LIMITS } from '../../table/model/limits';
import type { SeenFighter } from '../../table/views/fight';
import { Button } from '../controls/Button';
import { Check } from '../controls/Check';
import { Dialog } from '../controls/Dialog';
import { Form } from '../controls/Form';
import { NumberField } from '../controls/NumberField';
import { optionsOf, Select } from '../controls/Select';
import { Input } from '../controls/TextField';
import { useStore } from '../controls/stores';
import { usePlace, useView } from '../table/open-table';
import type { ChosenProps } from './TendDialog';

/** All else that the GM can do to one fighter. */
export function FighterDialog({ fight, fighterIds, onClose }: ChosenProps): ReactNode {
  const fights = useStore(Fights);
  const gmTools = useStore(GmTools);
  const view = useView();
  const { go } = usePlace();
  const [chosenId, setChosenId] = useState(fighterIds[0]);
  const fighter = byId(fight.fighters, chosenId) ?? fight.fighters[0];
  if (!fighter) return null;
  const { id, npc, health, characterId } = fighter;
  const closing = async (work: Promise<boolean>): Promise<unknown> => (await work) && onClose();
  function showSheet(): void {
    go({ characterId, tab: 'sheet' });
    onClose();
  }
  return (
    <Dialog title={fighter.name} onClose={onClose}>
      <Select label="Fighter" value={id} options={optionsOf(fight.fighters)} onChange={setChosenId} />
      <div key={id} className="grid gap-x-3 sm:grid-cols-2">
        <Check
          checked={fighter.side === 'heroes'}
          onChange={(on) => fights.change(id, { side: on ? 'heroes' : 'foes' })}
        >
          On the heroes’ side
        </Check>
        {npc && (
          <Check once checked={fighter.hidden} onChange={(hidden) => fights.change(id, { hidden })}>
            Hidden from players
          </Check>
        )}
        {view.game === 'dice' && (
          <Check checked={view.openings.includes(id)} onChange={(open) => gmTools.setOpening(id, open)}>
            Opening
          </Check>
        )}
      </div>
      {npc && <Label key={`label ${id}`} fighter={fighter} />}
      {npc && health && (
        <FullHealth key={`health ${id}`} max={health.max} onSet={(maxHealth) => fights.change(id, { maxHealth })} />
      )}
      <div className="flex flex-wrap gap-2 *:grow">
        <Button icon={Play} inactive={id === fight.turnId} once onClick={() => closing(fights.giveTurn(id))}>
          Give the turn
        </Button>
        <Button icon={UserRound} onClick={showSheet}>
          Show the sheet
        </Button>
        <Button icon={LogOut} once onClick={() => closing(fights.leave(fighter))}>
          Leave the fight
        </Button>
      </div>
    </Dialog>
  );
}

function Label({ fighter }: { fighter: SeenFighter }): ReactNode {
  const fights = useStore(Fights);
  const [label, setLabel] = useState(fighter.label);
  return (
    <Form className="flex items-end gap-2" onSubmit={() => fights.change(fighter.id, { label })}>
      <Input className="flex-1" label="Label" placeholder="One-Eye" value={label} onChange={setLabel} />
      <Button type="submit" inactive={label.trim() === fighter.label}>
        Rename
      </Button>
    </Form>
  );
}

/** It is set in one step, since the 2 on the way to 20 could drop a hurt fighter. */
function FullHealth({ max, onSet }: { max: number; onSet: (max: number) => unknown }): ReactNode {
  const [typed, setTyped] = useState(max);
  return (
    <Form className="flex items-end gap-2" onSubmit={() => onSet(typed)}>
      <NumberField
        className="flex-1"
        label="Full health"
        value={typed}
        min={1}
        max={LIMITS.counter}
        onChange={setTyped}
      />
      <Button type="submit" inactive={typed === max}>
        Set
      </Button>
    </Form>
  );
}
