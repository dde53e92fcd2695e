import { type ReactNode, useState } from 'react';
import { Fights } from '../../store/play/fights';
import { GmTools } from '../../store/play/gm-tools';
import type { Recruit } from '../../table/model/fight';
import { partyOf } from '../../table/model/roster';
import { Check } from '../controls/Check';
import type { Closable } from '../controls/Dialog';
import { useStore } from '../controls/stores';
import type { Save } from '../controls/typed';
import { useView } from '../table/open-table';
import { useContestFields } from './contest-fields';
import { RecruitDialog } from './RecruitDialog';

export function FollowCheck(props: { checked: boolean; onChange: Save<boolean> }): ReactNode {
  return <Check {...props}>Move to the next turn after each attack</Check>;
}

export function StartDialog({ foes, onClose }: Closable & { foes?: Recruit[] }): ReactNode {
  const fights = useStore(Fights);
  const { roster, gm, game } = useView();
  const gmTools = useStore(GmTools);
  const [rolling, setRolling] = useState(false);
  const [follow, setFollow] = useState(true);
  const [only, another] = gm?.encounters ?? [];
  const [recruits, setRecruits] = useState([...partyOf(roster), ...(foes ?? (another ? [] : (only?.foes ?? [])))]);
  const order = useContestFields(recruits.filter(({ count }) => rolling && count > 0).map(({ id }) => id));

  async function begin(chosen: Recruit[]): Promise<boolean> {
    const begun = await fights.start(chosen, follow);
    if (begun && rolling) await gmTools.rollForOrder(order.test, order.real);
    return begun;
  }

  return (
    <RecruitDialog
      title="Start a fight"
      submit="Begin"
      recruits={recruits}
      onChange={setRecruits}
      onSubmit={begin}
      onClose={onClose}
    >
      <div>
        <FollowCheck checked={follow} onChange={setFollow} />
        {game === 'dice' && (
          <Check checked={rolling} onChange={setRolling}>
            Roll for order
          </Check>
        )}
        {rolling && order.fields}
      </div>
    </RecruitDialog>
  );
}
