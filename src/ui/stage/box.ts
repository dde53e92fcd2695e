import { type RefCallback, useCallback, useState } from 'react';

export interface Box {
  width: number;
  height: number;
}

export function useBox(): [RefCallback<HTMLElement>, Box | null] {
  const [box, setBox] = useState<Box | null>(null);
  const ref = useCallback((element: HTMLElement | null) => {
    if (!element) return;
    const observer = new ResizeObserver(
      ([seen]) => seen && setBox({ width: seen.contentRect.width, height: seen.contentRect.height }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, box];
}
