import type { ReactNode } from 'react';
import { Offline } from '../../store/device/offline';
import { isIos } from '../../store/device/platform';
import { Button } from '../controls/Button';
import { useSelect } from '../controls/stores';
import { OfflineMark } from './OfflineMark';

const inIosBrowser = (): boolean => isIos(navigator) && !(navigator as { standalone?: boolean }).standalone;

export function IosNote(): ReactNode {
  if (!inIosBrowser() || !isSecureContext) return null;
  return (
    <p className="rounded-xl border border-brass p-3 text-left text-sm">
      <b>On an iPhone or iPad, install first:</b> tap Share, then Add to Home Screen. The installed app has its own
      storage, so characters made here in Safari will not be in it, and Safari erases its own after seven days without a
      visit.
    </p>
  );
}

export function InstallOffer(): ReactNode {
  const install = useSelect(Offline, (offline) => offline.install);
  return (
    <div className="flex flex-wrap items-center justify-center gap-x-4 gap-y-2">
      {install && <Button onClick={install}>Install the app</Button>}
      <OfflineMark />
      <span className="text-xs text-soft">Version {APP_VERSION}</span>
    </div>
  );
}
