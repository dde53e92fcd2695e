import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { onTestFinished } from 'vitest';

/** Draws at once, until the test ends. Tests run the React that ships, which has no `act`. */
export function render(ui, { parent = document.body, wrap = (children) => children } = {}) {
  const container = parent.appendChild(document.createElement('div'));
  const root = createRoot(container);
  const rerender = (next) => flushSync(() => root.render(wrap(next)));
  function unmount() {
    root.unmount();
    container.remove();
  }
  onTestFinished(unmount);
  rerender(ui);
  return { container, rerender, unmount };
}
