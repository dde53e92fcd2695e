import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { dismissTrouble } from '../../store/notices';
import { Bar } from '../controls/Bar';
import { Button } from '../controls/Button';
import { RescueButton } from './RescueButton';

export function TroubleBar({ text }: { text: string }): ReactNode {
  return (
    <Bar urgent text={text}>
      <RescueButton />
      <Button className="button quiet" icon={X} label="Dismiss" onClick={dismissTrouble} />
    </Bar>
  );
}
