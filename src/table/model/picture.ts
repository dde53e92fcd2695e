import * as v from 'valibot';

/** The most that a stored picture may measure: in pixels along a side, and in bytes. */
export const PICTURE_SIZES = {
  portrait: { side: 256, bytes: 30_000 },
  handout: { side: 1600, bytes: 490_000 },
} as const;
export type PictureUse = keyof typeof PICTURE_SIZES;

const PREFIX = 'data:image/jpeg;base64,';
const JPEG = /^data:image\/jpeg;base64,\/9j\/[A-Za-z\d+/]*={0,2}$/;

export function fitsIn(use: PictureUse, url: string): boolean {
  return (url.length - PREFIX.length) * 0.75 <= PICTURE_SIZES[use].bytes;
}

/** The longer side that a JPEG declares, or NaN. A small file can declare enough to use up a phone's memory. */
function sideOf(url: string): number {
  if (!JPEG.test(url) || (url.length - PREFIX.length) % 4 !== 0) return NaN;
  const bytes = atob(url.slice(PREFIX.length));
  const pair = (at: number): number => bytes.charCodeAt(at) * 256 + bytes.charCodeAt(at + 1);
  const isSkipped = (marker: number): boolean =>
    (marker >= 0xffe0 && marker < 0xffff) || [0xffc4, 0xffdb, 0xffdd].includes(marker);
  let at = 2;
  while (isSkipped(pair(at))) at += 2 + pair(at + 2);
  return pair(at) >= 0xffc0 && pair(at) <= 0xffc2 ? Math.max(pair(at + 5), pair(at + 7)) : NaN;
}

/** Every stored picture is a JPEG in a `data:` URL, so none can run a script or reach the network. */
function pictureFor(use: PictureUse): v.GenericSchema<string> {
  const { side, bytes } = PICTURE_SIZES[use];
  return v.pipe(
    v.string(),
    v.check((url) => fitsIn(use, url), `must be at most ${bytes / 1000} kB`),
    v.check((url) => sideOf(url) <= side, `must be a JPEG of at most ${side} pixels a side`),
  );
}

export const PortraitPicture = pictureFor('portrait');
export const HandoutPicture = pictureFor('handout');
