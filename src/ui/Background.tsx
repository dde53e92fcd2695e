import { type ReactNode, useEffect, useState } from 'react';
import { watchForPauses } from '../store/backup-file';
import { deviceStore } from '../store/device';
import { useOffline } from '../store/offline';
import { goOffline } from '../store/service-worker';
import { Bar } from './controls/Bar';
import { Button } from './controls/Button';
import { useLayers } from './controls/layers';
import { useFileDrop } from './files/file-drop';
import { ImportDialog } from './files/ImportDialog';
import { loadLink } from './later';
import './serif.css';

/** What runs for as long as the app does, once the first screen is up. */
export function Background(): ReactNode {
  const update = useOffline((offline) => offline.update);
  const [putOff, setPutOff] = useState(false);
  const [dropped, setDropped] = useState<File>();
  useFileDrop((file) => useLayers.getState().open.length === 0 && !deviceStore.getState().handover && setDropped(file));
  useEffect(() => {
    void watchForPauses();
    // An update removes this version's files, so the one part that is not yet loaded loads before it is offered.
    void goOffline(loadLink.load);
  }, []);

  return (
    <>
      {update && !putOff && (
        <Bar text="A new version of Saga Table is ready. Your tables stay as they are.">
          <Button className="button primary" onClick={update}>
            Update
          </Button>
          <Button className="button quiet" onClick={() => setPutOff(true)}>
            Later
          </Button>
        </Bar>
      )}
      {dropped && <ImportDialog source={dropped} onClose={() => setDropped(undefined)} />}
    </>
  );
}
