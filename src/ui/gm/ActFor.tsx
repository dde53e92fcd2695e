import { Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../store/play/panel';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { useSelect, useStore } from '../controls/stores';
import { usePlace, useView } from '../table/open-table';
import { useSeated } from './playing';

/** Brings a seated player's tray to this device, as when their phone has died, and puts it away again. */
export function ActFor(): ReactNode {
  const panel = useStore(Panel);
  const member = byId(useView().roster, usePlace().characterId);
  const seated = useSeated();
  const acting = useSelect(Panel, ({ actingFor }) => actingFor === member?.id);
  if (!member || !seated.includes(member.id)) return null;
  return (
    <Button icon={Hand} pressed={acting} onClick={() => panel.actFor(acting ? null : member.id)}>
      <span className="line-clamp-2 text-left">Act for {nameOf(member)}</span>
    </Button>
  );
}
