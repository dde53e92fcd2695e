import { type ReactNode, use, useEffect, useState } from 'react';
import { AutomaticBackup } from '../store/backup/automatic';
import { Address } from '../store/device/address';
import { Device } from '../store/device/device';
import { Offline } from '../store/device/offline';
import { goOffline } from '../store/device/service-worker';
import { Imports } from '../store/library/imports';
import { LargePools } from '../store/play/large-pools';
import { CARD_TOOLS } from '../ui/cards/downloads';
import { Bar } from '../ui/controls/Bar';
import { Button } from '../ui/controls/Button';
import { deferred, useDeferred } from '../ui/controls/deferred';
import { useFileDrop } from '../ui/controls/file-drop';
import { Layers } from '../ui/controls/layers';
import { provided, StoresContext, useSelect, useStore } from '../ui/controls/stores';
import { DICE_TOOLS } from '../ui/dice/Tray';
import { ImportDialog } from '../ui/files/ImportDialog';
import { BinnedBar } from '../ui/home/BinnedBar';
import { INVITES } from '../ui/shell/Inviting';
import '../ui/whole.css';

const JOIN_DIALOG = deferred(() => import('../ui/link/JoinDialog'));

/** The home screen's one dialog that needs the link's code. */
function JoiningDialog(): ReactNode {
  const address = useStore(Address);
  const link = useDeferred(JOIN_DIALOG);
  return link && <link.JoinDialog onClose={() => address.go('/', true)} />;
}

/** What runs for as long as the app does, once the first screen is up. */
export function Background(): ReactNode {
  const update = useSelect(Offline, (offline) => offline.update);
  const putOff = useSelect(Offline, (offline) => offline.putOff);
  const [dropped, setDropped] = useState<File>();
  const stores = provided(use(StoresContext));
  const idle = useSelect(Layers, ({ open }) => open.length === 0);
  const handedOver = useSelect(Device, ({ handover }) => handover !== null);
  const joining = useSelect(Address, ({ route }) => route.screen === 'home' && route.dialog === 'join');
  useFileDrop((file) => idle && !handedOver && setDropped(file));
  useEffect(() => {
    void stores.get(AutomaticBackup).watchForPauses();
    void stores.get(Imports).tidy();
    stores.get(LargePools).start();

    // An update removes this version's files, so the parts that are not yet loaded load before it is offered.
    goOffline(stores, () =>
      Promise.allSettled([
        INVITES.load(),
        JOIN_DIALOG.load(),
        DICE_TOOLS.load(),
        CARD_TOOLS.load(),
        stores.surroundings.transport(),
      ]),
    );
  }, [stores]);

  return (
    <>
      {update && !putOff && (
        <Bar text="A new version of Saga Table is ready. Your tables stay as they are.">
          <Button className="button primary" onClick={update}>
            Update
          </Button>
          <Button className="button quiet" onClick={() => stores.get(Offline).putOffUpdate()}>
            Later
          </Button>
        </Bar>
      )}
      <BinnedBar />
      {joining && !handedOver && <JoiningDialog />}
      {dropped && <ImportDialog source={dropped} onClose={() => setDropped(undefined)} />}
    </>
  );
}
