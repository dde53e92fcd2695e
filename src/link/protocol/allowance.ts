/** A token bucket. The function that it gives spends from it, and says whether there was enough. */
export function allowance(perSecond: number, burst: number): (cost: number) => boolean {
  let left = burst;
  let last = performance.now();
  return (cost) => {
    const now = performance.now();
    left = Math.min(burst, left + ((now - last) / 1000) * perSecond);
    last = now;
    if (left < cost) return false;
    left -= cost;
    return true;
  };
}
