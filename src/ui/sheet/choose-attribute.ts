import { Notices } from '../../store/device/notices';
import { Actions } from '../../store/play/actions';
import type { TrayOf } from '../../store/play/drafts';
import { shownName } from '../../table/log/phrases';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';

interface Named {
  id: string;
  name: string;
}

/** What a tap on an attribute or a power does. A player who is held to the GM's choice, `asked`, is told so. */
export function useChooseAttribute(tray: TrayOf): (tapped: Named, asked: Named | undefined) => void {
  const actions = useStore(Actions);
  const notices = useStore(Notices);
  const { gm } = useView();
  return (tapped, asked) => {
    if (gm || !asked || asked.id === tapped.id) actions.chooseAttribute(tray, tapped.id);
    else notices.tell(`The GM asked for ${shownName(asked)}. Only the GM can change that to ${shownName(tapped)}.`);
  };
}
