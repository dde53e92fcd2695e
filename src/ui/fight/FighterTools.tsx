import { HeartPulse, UserRoundCog, Zap } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { Attacks } from '../../store/play/attacks';
import type { FightView } from '../../table/views/fight';
import { Opener } from '../controls/Opener';
import { onDemand } from '../controls/on-demand';
import { useStore } from '../controls/stores';
import type { ChosenProps } from './TendDialog';
import { useAiming } from './use-aiming';

const TendDialog = onDemand(async () => (await import('./TendDialog')).TendDialog, { prefetch: true });
const ConditionDialog = onDemand(async () => (await import('./ConditionDialog')).ConditionDialog, { prefetch: true });
const FighterDialog = onDemand(async () => (await import('./FighterDialog')).FighterDialog, { prefetch: true });

/** What the GM does to the targets or, with none, to the acting fighter. */
export function FighterTools({ fight }: { fight: FightView }): ReactNode {
  const attacks = useStore(Attacks);
  const { tray, targets } = useAiming();
  const fighterIds = targets.length > 0 ? targets.map(({ id }) => id) : [fight.turnId ?? ''];
  const opening = (Chosen: ComponentType<ChosenProps>, keepsTargets: boolean = false) =>
    function opens(close: () => void): ReactNode {
      function onClose(): void {
        if (tray && !keepsTargets) attacks.clearTargets(tray);
        close();
      }
      return <Chosen {...{ fight, fighterIds, onClose }} />;
    };
  return (
    <>
      <Opener icon={HeartPulse} shortcut="h" opens={opening(TendDialog)}>
        Damage or heal
      </Opener>
      <Opener icon={Zap} opens={opening(ConditionDialog)}>
        Condition
      </Opener>
      <Opener icon={UserRoundCog} opens={opening(FighterDialog, true)}>
        Fighter
      </Opener>
    </>
  );
}
