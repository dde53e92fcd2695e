import { type ReactNode, useEffect, useRef, useState } from 'react';
import { wordFor } from '../../table/forecast/forecast';
import { likelihood } from './figures';
import { type Forecasting, useForecast } from './use-forecast';

const TONES: Partial<Record<string, string>> = { Easy: 'text-good', Fair: 'text-good', Deadly: 'text-bad' };

function Figure(props: Forecasting): ReactNode {
  const { forecast, stale } = useForecast(props);
  if (!forecast) return null;
  const { word } = wordFor(forecast);
  return (
    <span title="The chance that the heroes win" className={`tag ${TONES[word] ?? 'text-accent'}`} aria-busy={stale}>
      <span className="sr-only">Heroes win </span>
      {likelihood(forecast.win)} · {word}
    </span>
  );
}

/** The chance that the heroes win, and the word for it. It is worked out only on screen, since a list may be long. */
export function ShortForecast(props: Forecasting): ReactNode {
  const place = useRef<HTMLSpanElement>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => setSeen(changes.at(-1)?.isIntersecting ?? false));
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);
  return (
    <span
      ref={place}
      className="inline-flex min-h-[1.375rem] min-w-[6.25rem] shrink-0 align-middle font-sans not-italic"
    >
      {seen && <Figure {...props} />}
    </span>
  );
}
