import { EyeOff, ShieldOff, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { GmTools } from '../../store/play/gm-tools';
import { fighterFor } from '../../table/model/fight';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { onDemand } from '../controls/on-demand';
import { Opener } from '../controls/Opener';
import { useStore } from '../controls/stores';
import { useDiceView } from './use-plan';

const CallContest = onDemand(async () => (await import('./CallContest')).CallContest, { prefetch: true });
const GmDice = onDemand(async () => (await import('./GmDice')).GmDice, { prefetch: true });

export function GmButtons({ sheet }: { sheet: Sheet | null }): ReactNode {
  const gmTools = useStore(GmTools);
  const { openings, fight } = useDiceView();
  const open = sheet !== null && openings.includes(fighterFor(fight, sheet.id)?.id ?? sheet.id);
  return (
    <>
      <Opener icon={Trophy} opens={(onClose) => <CallContest onClose={onClose} />}>
        Contest
      </Opener>
      <Opener icon={EyeOff} opens={(onClose) => <GmDice onClose={onClose} />}>
        Secret dice
      </Opener>
      {sheet && (
        <Button
          icon={ShieldOff}
          pressed={open}
          title={`Give or clear an Opening on ${sheet.name}`}
          once
          onClick={() => gmTools.setOpening(sheet.id, !open)}
        >
          Opening
        </Button>
      )}
    </>
  );
}
