import type { ReactNode } from 'react';
import { Downloads } from '../../store/device/downloads';
import { Bar } from './Bar';
import { Button } from './Button';
import { useSelect, useStore } from './stores';

export function DownloadBar(): ReactNode {
  const downloads = useStore(Downloads);
  if (!useSelect(Downloads, ({ failed }) => failed)) return null;
  return (
    <Bar urgent text="Part of the app could not be loaded. Check the connection.">
      <Button className="button primary" onClick={() => downloads.retry()}>
        Try again
      </Button>
    </Bar>
  );
}
