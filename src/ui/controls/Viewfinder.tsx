import type QrScanner from 'qr-scanner';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { Downloads } from '../../store/device/downloads';
import { reveal } from './reveal';
import { useStore } from './stores';

interface Props {
  /** Called many times a second for as long as a code is in sight. */
  onCode: (text: string) => void;
  onNoCamera: () => void;
}

/** The camera's picture, read for QR codes. The camera is on only while this is drawn. */
export function Viewfinder({ onCode, onNoCamera }: Props): ReactNode {
  const downloads = useStore(Downloads);
  const video = useRef<HTMLVideoElement>(null);
  const found = useEffectEvent(onCode);
  const failed = useEffectEvent(onNoCamera);
  useEffect(() => {
    let scanner: QrScanner | undefined;
    let shown = true;
    void downloads
      .need(() => import('qr-scanner'))
      .then(({ default: Reader }) => {
        if (!shown || !video.current) return;
        scanner = new Reader(video.current, ({ data }) => void (shown && data && found(data)), {
          maxScansPerSecond: 10,
          // The default, the middle two thirds at 400 pixels, is too coarse for a long code.
          calculateScanRegion: ({ videoWidth, videoHeight }) => {
            const side = Math.min(videoWidth, videoHeight);
            const [x, y, scaled] = [(videoWidth - side) / 2, (videoHeight - side) / 2, Math.min(side, 800)];
            return { x, y, width: side, height: side, downScaledWidth: scaled, downScaledHeight: scaled };
          },
        });
        return scanner.start();
      })
      .catch(() => shown && failed());
    return () => {
      shown = false;
      scanner?.destroy();
    };
  }, [downloads]);
  return (
    <div
      ref={reveal}
      className="relative mx-auto aspect-square w-full max-w-72 overflow-hidden rounded-xl border bg-black"
    >
      <video ref={video} muted aria-label="Camera" className="size-full object-cover" />
      <div aria-hidden className="absolute inset-5 rounded-xl border-2 border-brass" />
    </div>
  );
}
