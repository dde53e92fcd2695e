import { ImageOff, ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { PICTURE_KINDS } from '../../store/device/scale-picture';
import { useBusy } from './busy';
import { Button } from './Button';

interface Props {
  noun: 'portrait' | 'picture';
  has: boolean;
  onChoose: (file: Blob | null) => Promise<void>;
}

export function PictureChoice({ noun, has, onChoose }: Props): ReactNode {
  const [busy, follow] = useBusy();
  return (
    <div className="flex flex-wrap gap-2">
      <label className={`button relative cursor-pointer has-focus-visible:outline-2 ${busy ? 'opacity-60' : ''}`}>
        <ImagePlus aria-hidden />
        {has ? 'Change' : 'Add a'} {noun}
        <input
          type="file"
          accept="image/*"
          className="sr-only"
          aria-busy={busy}
          onClick={({ currentTarget }) => (currentTarget.value = '')}
          onChange={({ target }) => target.files?.[0] && follow(onChoose(target.files[0]))}
        />
      </label>
      {has && (
        <Button className="button quiet" icon={ImageOff} label={`Remove ${noun}`} once onClick={() => onChoose(null)} />
      )}
      <p className="hint w-full">{PICTURE_KINDS}</p>
    </div>
  );
}
