/** Runs in the page: JPEGs of noise, each near 20 kB. */
export function paintPortraits(count) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 256, height: 256 });
  const pen = canvas.getContext('2d');
  return Array.from({ length: count }, () => {
    for (let cell = 0; cell < 43 * 43; cell++) {
      pen.fillStyle = `hsl(${Math.random() * 360} 30% ${35 + Math.random() * 30}%)`;
      pen.fillRect((cell % 43) * 6, Math.floor(cell / 43) * 6, 6, 6);
    }
    return canvas.toDataURL('image/jpeg', 0.82);
  });
}
