import { type ReactNode, use, useEffect, useState } from 'react';
import { AutomaticBackup } from '../store/backup/automatic';
import { Address } from '../store/device/address';
import { Device } from '../store/device/device';
import { Offline } from '../store/device/offline';
import { goOffline } from '../store/device/service-worker';
import { LargePools } from '../store/play/large-pools';
import { GAMES } from '../table/model/game';
import { loadRulebook } from '../table/rulebooks/load';
import { Bar } from '../ui/controls/Bar';
import { Button } from '../ui/controls/Button';
import { useFileDrop } from '../ui/controls/file-drop';
import { Layers } from '../ui/controls/layers';
import { fetchEveryPart, onDemand } from '../ui/controls/on-demand';
import { provided, StoresContext, useSelect } from '../ui/controls/stores';
import { AwayBar } from '../ui/home/AwayBar';
import { BinnedBar } from '../ui/home/BinnedBar';

const ImportDialog = onDemand(async () => (await import('../ui/files/ImportDialog')).ImportDialog);
const JoinDialog = onDemand(async () => (await import('../ui/link/JoinDialog')).JoinDialog);

/** What runs for as long as the app does, whichever screen is showing. */
export function Background(): ReactNode {
  const update = useSelect(Offline, (offline) => offline.update);
  const putOff = useSelect(Offline, (offline) => offline.putOff);
  const directLinks = useSelect(Offline, (offline) => offline.directLinks);
  const warning =
    directLinks.length > 0
      ? ` Updating ends your direct link with ${directLinks.join(', ')}, until you scan codes again.`
      : '';
  const [dropped, setDropped] = useState<File>();
  const stores = provided(use(StoresContext));
  const idle = useSelect(Layers, ({ open }) => open.length === 0);
  const handedOver = useSelect(Device, ({ handover }) => handover !== null);
  const joining = useSelect(Address, ({ route }) => route.screen === 'home' && route.dialog === 'join');
  useFileDrop((file) => idle && !handedOver && setDropped(file));
  useEffect(() => {
    void stores.get(AutomaticBackup).watchForPauses();

    // An update removes this version's files, so the parts that are not yet loaded load before it is offered.
    goOffline(stores, () => {
      stores.get(LargePools).start();
      return Promise.allSettled([fetchEveryPart(), ...GAMES.map(loadRulebook), stores.surroundings.transport()]);
    });
  }, [stores]);

  return (
    <>
      {update && !putOff && (
        <Bar text={`A new version of Saga Table is ready.${warning} Your tables stay as they are.`}>
          <Button className="button primary" onClick={update}>
            Update
          </Button>
          <Button className="button quiet" onClick={() => stores.get(Offline).putOffUpdate()}>
            Later
          </Button>
        </Bar>
      )}
      <BinnedBar />
      <AwayBar />
      {joining && !handedOver && <JoinDialog onClose={() => stores.get(Address).go('/', true)} />}
      {dropped && <ImportDialog source={dropped} onClose={() => setDropped(undefined)} />}
    </>
  );
}
