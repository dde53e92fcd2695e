/** Safari sends no click from a part of the page that is no control. */
const TAPS = ['click', 'touchend', 'keydown'];

/** Calls back inside each tap or key press, when a browser grants what it otherwise refuses. Gives a function that stops. */
export function onTap(listener: () => void): () => void {
  for (const type of TAPS) addEventListener(type, listener);
  return () => TAPS.forEach((type) => removeEventListener(type, listener));
}
