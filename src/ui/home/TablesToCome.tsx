import type { ReactNode } from 'react';
import { Device } from '../../store/device/device';
import { useSelect } from '../controls/stores';

/** Holds the place of the tables while they are read, on a device that has had one open. */
export function TablesToCome(): ReactNode {
  const returning = useSelect(Device, ({ lastPath }) => lastPath !== null);
  return returning && <div data-tables className="paper h-44 rounded-2xl" />;
}
