import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Actions } from '../../store/play/actions';
import { Drafts, type TrayOf } from '../../store/play/drafts';
import { type Aimed, isOutOfTurn } from '../../table/plans/aiming';
import { Button } from '../controls/Button';
import { MainButton } from '../controls/MainButton';
import { useStore } from '../controls/stores';
import { usePlace, useView } from '../table/open-table';
import { type Facts, isBareRuling } from './OpenAction';

interface Props extends TrayOf {
  facts: Facts;
  /** The GM has switched Secret on. */
  secret?: boolean;
  children: ReactNode;
}

/** The row of the main button. It names whatever the GM has set in advance for the next result, and a tap clears that. */
export function TrayFoot({ characterId, action, facts, secret, children }: Props): ReactNode {
  const actions = useStore(Actions);
  const drafts = useStore(Drafts);
  const { gm } = useView();
  const phone = usePlace().layout === 'phone';
  const ruling = gm && action && isBareRuling(action) ? action : undefined;
  const waiting = [...(ruling ? facts : []), secret && 'Secret'].filter(Boolean).join(' · ');

  async function clear(): Promise<void> {
    drafts.amend({ characterId, action }, { secret: false });
    if (ruling) await actions.cancel(ruling);
  }

  return (
    <div className={`tray-foot *:last:order-2 ${phone ? 'flex-wrap' : '@max-[28rem]:flex-wrap'}`}>
      {waiting && (
        <Button
          className={`chip min-w-0 justify-between border-brass text-accent ${phone ? 'basis-full' : '@max-[28rem]:basis-full @min-[28rem]:order-1 @min-[28rem]:max-w-[45%]'}`}
          label={`Clear: ${waiting}`}
          title={waiting}
          once
          onClick={clear}
        >
          <span className="line-clamp-2 text-left text-sm leading-tight">{waiting}</span>{' '}
          <X aria-hidden className="shrink-0" />
        </Button>
      )}
      {children}
    </div>
  );
}

/** The main button of a roll or a play. Outside a player's own turn, an attack first asks the GM. */
export function ActButton({
  plan: { action, aimed },
  ready,
  verb,
  onClick,
}: {
  plan: TrayOf & { aimed: Aimed | null };
  ready: boolean;
  verb: string;
  onClick: () => Promise<void>;
}): ReactNode {
  const { seat, fight } = useView();
  const asks = aimed !== null && isOutOfTurn(seat, fight?.turnId, aimed.fighter.id, action);
  const asked = asks && action?.purpose.kind === 'attack';
  return (
    <MainButton standsFor={action?.id} inactive={!ready || asked} shortcut="r" onClick={onClick}>
      {action?.purpose.kind === 'defence' ? 'Defend' : asks && !asked ? 'Ask to attack' : verb}
    </MainButton>
  );
}
