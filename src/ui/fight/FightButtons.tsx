import { ArrowDown, ArrowUp, Dices, Flag, ListOrdered, UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Fights } from '../../store/play/fights';
import { GmTools } from '../../store/play/gm-tools';
import type { Recruit } from '../../table/model/fight';
import type { FightView } from '../../table/views/fight';
import { Button, type ButtonProps } from '../controls/Button';
import { Check } from '../controls/Check';
import { type Closable, Dialog } from '../controls/Dialog';
import { useFirstRows } from '../controls/first-screen';
import { Opener } from '../controls/Opener';
import { Section } from '../controls/Section';
import { useStore } from '../controls/stores';
import { FightForecast } from '../forecast/parts';
import { usePlace, useView } from '../table/open-table';
import { Portrait } from '../table/Portrait';
import { useContestFields } from './contest-fields';
import { RecruitDialog } from './RecruitDialog';
import { FollowCheck } from './StartDialog';

export function AddFighters({ foes = [], onClose }: Closable & { foes?: Recruit[] }): ReactNode {
  const fights = useStore(Fights);
  const [recruits, setRecruits] = useState(foes);
  return (
    <RecruitDialog
      title="Add fighters"
      submit="Add"
      recruits={recruits}
      onChange={setRecruits}
      onSubmit={(chosen) => fights.join(chosen)}
      onClose={onClose}
    />
  );
}

function RollForOrder({ fight, onClose }: Closable & { fight: FightView }): ReactNode {
  const gmTools = useStore(GmTools);
  const fights = useStore(Fights);
  const { test, real, fields } = useContestFields(fight.fighters.map(({ characterId }) => characterId));
  return (
    <Section title="By the dice">
      {fields}
      <Check
        checked={fight.newOrder !== null}
        hint={`The app rolls ${(fight.newOrder ?? test).skill} for everyone.`}
        onChange={(on) => fights.setOptions({ newOrder: on ? test : null })}
      >
        New order each round
      </Check>
      <Button
        className="button w-full"
        icon={Dices}
        once
        onClick={async () => (await gmTools.rollForOrder(test, real)) && onClose()}
      >
        Roll for order
      </Button>
    </Section>
  );
}

function OrderDialog({ fight, onClose }: Closable & { fight: FightView }): ReactNode {
  const fights = useStore(Fights);
  const { game } = useView();
  const { fighters } = fight;
  const drawn = useFirstRows(fighters, 14);
  return (
    <Dialog title="Order and options" onClose={onClose}>
      <ol className="space-y-0.5">
        {drawn.map(({ id, characterId, name, side }, index) => (
          <li key={id} className="flex items-center justify-end gap-x-2 cramped:flex-wrap">
            <Portrait characterId={characterId} name={name} foe={side === 'foes'} />
            <span className="title min-w-0 flex-1 basis-28 truncate">
              {name} {id === fight.turnId && <span className="tag font-sans text-accent">Acting</span>}
            </span>
            <Button
              icon={ArrowUp}
              label={`Move ${name} earlier`}
              inactive={index === 0}
              once
              onClick={() => fights.move(id, -1)}
            />
            <Button
              icon={ArrowDown}
              label={`Move ${name} later`}
              inactive={index === fighters.length - 1}
              once
              onClick={() => fights.move(id, 1)}
            />
          </li>
        ))}
      </ol>
      <div>
        <FollowCheck checked={fight.follow} onChange={(follow) => fights.setOptions({ follow })} />
        {game === 'cards' && (
          <Check
            checked={fight.newOrder !== null}
            hint="It is drawn by lot."
            onChange={(on) => fights.setOptions({ newOrder: on ? { skill: '', attribute: '' } : null })}
          >
            New order each round
          </Check>
        )}
        {game === 'dice' && (
          <Check
            checked={fight.realDice}
            onChange={(realDice) => fights.setOptions({ realDice })}
            hint="For everyone who would defend at once."
          >
            Roll real dice for defences
          </Check>
        )}
      </div>
      {game === 'dice' && <RollForOrder fight={fight} onClose={onClose} />}
    </Dialog>
  );
}

/** What the GM does to the fight as a whole. */
export function FightButtons({ fight }: { fight: FightView }): ReactNode {
  const fights = useStore(Fights);
  const wide = usePlace().layout === 'wide';
  const className = wide ? 'button quiet' : 'button';
  const named = (label: string): Pick<ButtonProps, 'label' | 'children'> => (wide ? { label } : { children: label });
  return (
    <>
      <FightForecast className={className} />
      <Opener
        className={className}
        icon={UserPlus}
        {...named('Add fighters')}
        opens={(onClose) => <AddFighters onClose={onClose} />}
      />
      <Opener
        className={className}
        icon={ListOrdered}
        {...named('Order')}
        opens={(onClose) => <OrderDialog fight={fight} onClose={onClose} />}
      />
      <Button className={className} icon={Flag} label="End the fight" once onClick={() => fights.end(fight.id)}>
        {wide ? 'End' : 'End the fight'}
      </Button>
    </>
  );
}
