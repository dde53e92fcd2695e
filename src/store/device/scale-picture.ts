import { LIMITS } from '../../table/model/limits';
import { fitsIn, PICTURE_SIZES, type PictureUse } from '../../table/model/picture';
import { refuseLocally } from '../../table/model/refusal';

/** A JPEG has no transparency, so what shows through is paper. */
const PAPER = '#f6efe0';
const QUALITY = 0.82;
/** A face is more often near the top of a tall picture than in its middle. */
const CROP_FROM_TOP = 0.2;

function drawn(page: Window, image: ImageBitmap, square: boolean, side: number): string {
  const least = Math.min(image.width, image.height);
  const [width, height] = square ? [least, least] : [image.width, image.height];
  const scale = Math.min(1, side / Math.max(width, height));
  const canvas = page.document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  const pen = canvas.getContext('2d') ?? refuseLocally('This browser cannot scale pictures.');
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = 'high';
  const [left, top] = [(image.width - width) / 2, (image.height - height) * CROP_FROM_TOP];
  pen.drawImage(image, left, top, width, height, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/jpeg', QUALITY);
}

/** Draws a picked file afresh at the size that is stored, which also leaves behind where a photo was taken. */
export async function scalePicture(page: Window, file: Blob, use: PictureUse): Promise<string> {
  if (file.size > LIMITS.pickedPictureBytes)
    refuseLocally(`This picture is larger than the limit of ${LIMITS.pickedPictureBytes / 1e6} MB.`);
  const image = await page
    .createImageBitmap(file)
    .catch(() => refuseLocally('This file is not a picture that can be read. Use a JPEG, PNG, WebP or GIF.'));
  try {
    for (let side: number = PICTURE_SIZES[use].side; ; side *= 0.85) {
      const url = drawn(page, image, use === 'portrait', side);
      if (fitsIn(use, url)) return url;
    }
  } finally {
    image.close();
  }
}
