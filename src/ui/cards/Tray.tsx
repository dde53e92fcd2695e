import type { ReactNode } from 'react';
import { handLimit, holdsHand } from '../../table/cards/model/table';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import { onDemand } from '../controls/on-demand';
import { ofGame } from '../table/open-table';
import { NpcAttack } from './Attacking';
import { Discarding } from './Discarding';
import { Playing } from './Playing';
import { useCardView, usePlayPlan } from './use-plan';

const RealFlips = onDemand(async () => (await import('./RealFlips')).RealFlips, { prefetch: true });

export function Tray(props: { sheet: Sheet }): ReactNode {
  const sheet = ofGame(props.sheet, 'cards');
  const view = useCardView();
  const plan = usePlayPlan(sheet);
  const { action, hand } = plan;

  function content(): ReactNode {
    if (action?.entering) return <RealFlips actionId={action.id} entering={action.entering} />;
    if (hand && holdsHand(view, sheet.id) && handLimit(hand) > 0)
      return hand.damage > 0 ? <Discarding hand={hand} /> : <Playing sheet={sheet} hand={hand} plan={plan} />;
    if (plan.aiming.fighter?.npc) return <NpcAttack sheet={sheet} plan={plan} />;
    const member = byId(view.roster, sheet.id);
    const reason = member?.npc
      ? 'is an NPC, and opposes with attributes alone.'
      : member?.present
        ? 'is out, with no cards left, until the GM heals a wound.'
        : 'is not marked present, and holds no hand.';
    return (
      <p className="hint pt-3 pb-5 text-center">
        {nameOf(sheet)} {reason}
      </p>
    );
  }
  return <div className="@container mt-auto shrink-0 space-y-1 border-t px-3 pt-2">{content()}</div>;
}
