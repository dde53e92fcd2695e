import { type ReactNode, use } from 'react';
import { Notices } from '../../store/device/notices';
import { Button } from './Button';
import { provided, StoresContext } from './stores';

export function RescueButton(): ReactNode {
  const stores = provided(use(StoresContext));
  const rescue = (): Promise<void> =>
    import('../../store/backup/backups').then(
      ({ Backups }) => stores.get(Backups).rescue(),
      () =>
        stores
          .get(Notices)
          .complain(
            'Saving needs a part of the app that could not be loaded. Your data is as it was; try again once you are connected.',
          ),
    );
  return (
    <Button className="button primary" onClick={rescue}>
      Save my data
    </Button>
  );
}
