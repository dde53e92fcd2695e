import { setImmediate } from 'node:timers';
import { expect, test } from 'vitest';
import { surviveTranslation } from '../../../src/ui/controls/translation';
import { render } from '../../app/render';

const pause = () => new Promise((resolve) => setImmediate(resolve));
const Deck = ({ count, doom }) => (
  <p>
    Deck {count}
    {doom && ', doomed'}
    <b />
  </p>
);

test('a translated page follows a figure that changes, and text that goes', async () => {
  const { container, rerender } = render(<Deck count={80} doom />);
  surviveTranslation(container);
  async function translate() {
    for (const text of [...container.firstChild.childNodes].filter(({ nodeName }) => nodeName === '#text'))
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data.toUpperCase() }));
    await pause();
  }
  await translate();
  expect(container.textContent).toBe('DECK 80, DOOMED');
  rerender(<Deck count={79} doom />);
  await pause();
  expect(container.textContent).toBe('Deck 79, doomed');
  await translate();
  rerender(<Deck count={79} />);
  expect(container.textContent).toBe('Deck 79');
});
