import { imageDimensionsFromData } from 'image-dimensions';
import { LIMITS } from '../../table/model/limits';
import { fitsIn, PICTURE_SIZES, type PictureUse } from '../../table/model/picture';
import { refuseLocally } from '../../table/model/refusal';

/** A JPEG has no transparency, so what shows through is paper. */
const PAPER = '#f6efe0';
const QUALITY = 0.82;

/** A part of a picture, in percentages of its width and height. */
export type Crop = Record<'x' | 'y' | 'width' | 'height', number>;
export const WHOLE_PICTURE: Crop = { x: 0, y: 0, width: 100, height: 100 };

export const PICTURE_KINDS = 'JPEG, PNG, WebP, GIF or AVIF';

function drawn(page: Window, image: ImageBitmap, crop: Crop, side: number): string {
  const [left, width] = [(image.width * crop.x) / 100, (image.width * crop.width) / 100];
  const [top, height] = [(image.height * crop.y) / 100, (image.height * crop.height) / 100];
  const scale = Math.min(1, side / Math.max(width, height));
  const canvas = page.document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  const pen = canvas.getContext('2d') ?? refuseLocally('This browser cannot scale pictures.');
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, left, top, width, height, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/jpeg', QUALITY);
}

/** Checks the size that the file declares first, since a small file can unpack to more than a phone's memory. */
async function decoded(page: Window, file: Blob): Promise<ImageBitmap> {
  const unreadable = (): never => refuseLocally(`This file is not a picture that can be read. Use a ${PICTURE_KINDS}.`);
  if (file.size > LIMITS.pickedPictureBytes)
    refuseLocally(`This picture is larger than the limit of ${LIMITS.pickedPictureBytes / 1e6} MB.`);
  const { width, height } =
    imageDimensionsFromData(new Uint8Array(await file.arrayBuffer().catch(unreadable))) ?? unreadable();
  if (width * height > LIMITS.pickedPicturePixels)
    refuseLocally(
      `This picture, at ${width} by ${height}, is larger than the limit of ${LIMITS.pickedPicturePixels / 1e6} million pixels.`,
    );
  return page.createImageBitmap(file).catch(unreadable);
}

/** Draws a picked file afresh at the size that is stored, which also leaves behind where a photo was taken. */
export async function scalePicture(
  page: Window,
  file: Blob,
  use: PictureUse,
  crop: Crop = WHOLE_PICTURE,
): Promise<string> {
  const image = await decoded(page, file);
  try {
    for (let side: number = PICTURE_SIZES[use].side; ; side *= 0.85) {
      const url = drawn(page, image, crop, side);
      if (fitsIn(use, url)) return url;
    }
  } finally {
    image.close();
  }
}
