import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import Cropper, { type Point, type Size } from 'react-easy-crop';
import 'react-easy-crop/react-easy-crop.css';
import { type Crop, WHOLE_PICTURE } from '../../store/device/scale-picture';
import { clamp } from '../../table/model/limits';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';

const MOST_ZOOM = 6;
const STEP_PIXELS = 16;
const MOVES = [
  { way: 'left', icon: ArrowLeft, x: -1, y: 0 },
  { way: 'up', icon: ArrowUp, x: 0, y: -1 },
  { way: 'down', icon: ArrowDown, x: 0, y: 1 },
  { way: 'right', icon: ArrowRight, x: 1, y: 0 },
];

interface Props extends Closable {
  picture: string;
  onCrop: (crop: Crop) => Promise<unknown>;
}

export function CropDialog({ picture, onCrop, onClose }: Props): ReactNode {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const [zoom, setZoom] = useState(1);
  // It starts at the top of a tall picture, where the head usually is.
  const [wanted, moveTo] = useState<Point>({ x: 0, y: Infinity });
  const [crop, setCrop] = useState(WHOLE_PICTURE);

  function within(offset: number, length: number): number {
    const room = (length * zoom - Math.min(size.width, size.height)) / 2;
    return clamp(offset, -room, room);
  }
  const at = { x: within(wanted.x, size.width), y: within(wanted.y, size.height) };
  function zoomTo(next: number): void {
    moveTo({ x: (at.x * next) / zoom, y: (at.y * next) / zoom });
    setZoom(next);
  }
  return (
    <Dialog title="Crop the portrait" onClose={onClose}>
      <div className="relative mx-auto aspect-square w-[clamp(10rem,40dvh,24rem)] max-w-full overflow-hidden rounded-xl bg-black">
        <Cropper
          // The page's content security policy allows no style that a script adds.
          disableAutomaticStylesInjection
          image={picture}
          aspect={1}
          objectFit="cover"
          cropShape="round"
          showGrid={false}
          crop={at}
          zoom={zoom}
          maxZoom={MOST_ZOOM}
          keyboardStep={STEP_PIXELS}
          cropperProps={{ role: 'application', 'aria-label': 'Crop. The arrow keys move the picture.' }}
          setMediaSize={setSize}
          onCropChange={(point) => size.width > 0 && moveTo(point)}
          onZoomChange={setZoom}
          onCropAreaChange={setCrop}
        />
      </div>
      <div className="flex flex-wrap items-center justify-center gap-x-5 gap-y-1">
        <label className="flex flex-1 basis-48 items-center gap-3">
          Zoom
          <input
            type="range"
            className="h-11 min-w-0 flex-1 accent-brass"
            min={1}
            max={MOST_ZOOM}
            step={0.1}
            value={zoom}
            onChange={({ target }) => zoomTo(target.valueAsNumber)}
          />
        </label>
        <div className="flex gap-2">
          {MOVES.map(({ way, icon, x, y }) => (
            <Button
              key={way}
              icon={icon}
              label={`Move the picture ${way}`}
              onClick={() => moveTo({ x: at.x + x * STEP_PIXELS, y: at.y + y * STEP_PIXELS })}
            />
          ))}
        </div>
      </div>
      <Button
        className="button primary w-full"
        inactive={size.width === 0}
        once
        onClick={() => onCrop(crop).then(onClose)}
      >
        Use as portrait
      </Button>
    </Dialog>
  );
}
