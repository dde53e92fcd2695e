import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Panel } from '../../store/play/panel';
import { attackOf } from '../../table/model/attack';
import { isResult } from '../../table/model/entry';
import type { FightView } from '../../table/views/fight';
import { Button } from '../controls/Button';
import { StandsFor } from '../controls/StandsFor';
import { useSelect } from '../controls/stores';
import { DamageSteps } from '../fight/DamageSteps';
import { FighterTools } from '../fight/FighterTools';
import { useGameScreens } from '../game/screens';
import { GmFoot } from './GmFoot';
import { GmPanel } from './GmPanel';
import { TakeBack } from './TakeBack';
import { useSubjects } from './subject';

/** Under an attack on the stage: its damage to change, and the way to take it back. */
export function AttackRulings(): ReactNode {
  const entry = useSelect(Panel, (state) => state.entry);
  const { Spending } = useGameScreens();
  if (!entry || entry.struck || !isResult(entry) || !attackOf(entry)) return null;
  return (
    <div className="chip-row shrink-0 justify-center px-3 pb-2 *:last:max-w-fit *:last:grow *:last:basis-36">
      <StandsFor meaning={entry.id}>
        <DamageSteps entry={entry} />
        {Spending && <Spending subject={{ entry }} />}
        <TakeBack entry={entry} part="whole" shortcut="z" />
      </StandsFor>
    </div>
  );
}

/** The foot of a wide screen in a fight. The difficulties open when there is an ordinary test to rule on. */
export function FightPanel({ fight }: { fight: FightView }): ReactNode {
  const { subject } = useSubjects();
  const kind = subject?.action?.purpose.kind;
  const needed = Boolean(subject?.entry ?? (kind && kind !== 'attack' && kind !== 'defence'));
  const [choice, setChoice] = useState({ needed, open: needed });
  const open = choice.needed === needed ? choice.open : needed;
  return (
    <div className="relative max-h-[60%] shrink-0 overflow-y-auto border-t bg-black/15">
      <div className="flex flex-wrap gap-1.5 p-3 *:grow">
        <FighterTools fight={fight} />
        <Button
          icon={open ? ChevronDown : ChevronUp}
          aria-expanded={open}
          onClick={() => setChoice({ needed, open: !open })}
        >
          GM panel
        </Button>
      </div>
      {open && <GmPanel />}
      {open && <GmFoot />}
    </div>
  );
}
