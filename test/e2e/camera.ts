import { writeFileSync } from 'node:fs';

const SIDE = 720;

/** Points the fake camera at the QR code that a page has drawn. Chromium reads the file each time the camera starts. */
export async function pointAt(file, image) {
  const { size, path } = await image.evaluate((svg) => ({
    size: svg.viewBox.baseVal.width,
    path: svg.firstChild.getAttribute('d'),
  }));
  const dark = new Set([...path.matchAll(/M(\d+ \d+)/g)].map(([, place]) => place));
  const cell = (pixel) => Math.floor(((pixel - SIDE / 8) / (SIDE * 0.75)) * size);
  film(file, (x, y) => dark.has(`${cell(x)} ${cell(y)}`));
}

export function film(file, isDark = () => false) {
  const light = Uint8Array.from({ length: SIDE * SIDE }, (_, at) =>
    isDark(at % SIDE, Math.floor(at / SIDE)) ? 30 : 220,
  );
  const header = `YUV4MPEG2 W${SIDE} H${SIDE} F5:1 Ip A1:1 C420jpeg\nFRAME\n`;
  writeFileSync(file, Buffer.concat([Buffer.from(header), light, Buffer.alloc((SIDE * SIDE) / 2, 128)]));
}
