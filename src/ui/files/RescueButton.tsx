import type { ReactNode } from 'react';
import { complain } from '../../store/notices';
import { Button } from '../controls/Button';
import { loadLater } from '../later';

async function rescue(): Promise<void> {
  await loadLater.load();
  const { module } = loadLater.state.getState();
  if (module) await module.rescue();
  else
    complain(
      'Saving needs a part of the app that could not be loaded. Your data is as it was; reload once you are connected.',
    );
}

export function RescueButton(): ReactNode {
  return (
    <Button className="button primary" onClick={rescue}>
      Save my data
    </Button>
  );
}
