import { Swords } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Fights } from '../../store/play/fights';
import { Check } from '../controls/Check';
import type { Closable } from '../controls/Dialog';
import { Opener } from '../controls/Opener';
import { useStore } from '../controls/stores';
import type { Save } from '../controls/typed';
import { useView } from '../table/open-table';
import { RecruitDialog } from './RecruitDialog';

function StartDialog({ onClose }: Closable): ReactNode {
  const fights = useStore(Fights);
  const { roster, gm } = useView();
  const [follow, setFollow] = useState(false);
  const present = roster
    .filter(({ npc, present }) => present && !npc)
    .map(({ id }) => ({ id, count: 1, hidden: false }));
  const [only, another] = gm?.encounters ?? [];
  return (
    <RecruitDialog
      title="Start a fight"
      submit="Begin"
      initial={[...present, ...(another ? [] : (only?.foes ?? []))]}
      onSubmit={(recruits) => fights.start(recruits, follow)}
      onClose={onClose}
    >
      <FollowCheck checked={follow} onChange={setFollow} />
    </RecruitDialog>
  );
}

export function FollowCheck(props: { checked: boolean; onChange: Save<boolean> }): ReactNode {
  return <Check {...props}>Move to the next turn after each attack</Check>;
}

export function StartFight(): ReactNode {
  return (
    <Opener
      icon={Swords}
      className="button border-brass"
      shortcut="f"
      opens={(onClose) => <StartDialog onClose={onClose} />}
    >
      Start a fight
    </Opener>
  );
}
