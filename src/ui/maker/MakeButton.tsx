import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ButtonProps } from '../controls/Button';
import { Opener } from '../controls/Opener';
import { type Place, useView } from '../table/open-table';
import { Maker } from './Maker';

/** The GM's way to a new hero, who is then turned to. */
export function MakeButton({ go, ...button }: ButtonProps & Pick<Place, 'go'>): ReactNode {
  const view = useView();
  return <Opener icon={Plus} {...button} opens={(onClose) => <Maker view={view} onMade={go} onClose={onClose} />} />;
}
