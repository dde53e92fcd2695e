import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Notices } from '../../store/device/notices';
import { Bar } from './Bar';
import { Button } from './Button';
import { RescueButton } from './RescueButton';
import { useSelect, useStore } from './stores';

export function FaultBar(): ReactNode {
  const notices = useStore(Notices);
  const text = useSelect(Notices, ({ fault }) => fault);
  if (text === null) return null;
  return (
    <Bar urgent text={text}>
      <RescueButton />
      <Button className="button quiet" icon={X} label="Dismiss" onClick={() => notices.showFault(null)} />
    </Bar>
  );
}
