import { expect, onTestFinished } from 'vitest';
import { App } from '../../src/app/App';
import { Address } from '../../src/store/device/address';
import { StoresContext } from '../../src/ui/controls/stores';
import { Taps } from '../../src/ui/controls/taps';
import { until } from '../until';
import { render } from './render';
import { settle } from './settle';
import { startApp } from './start-app';
import { Tab } from './tab';
import { userAt } from './user';

// Compiling these in the middle of a test would count against its waits.
import.meta.glob('../../src/ui/**/*.{ts,tsx}', { eager: true });

function draw(app, ui) {
  const body = document.body.appendChild(document.createElement('div'));
  onTestFinished(() => body.remove());
  app.get(Taps).watch(body);
  // A link would otherwise change the address of the test's own window.
  body.addEventListener('click', (event) => {
    const link = event.target.closest('a[href^="#"]');
    if (!link) return;
    event.preventDefault();
    app.get(Address).go(link.getAttribute('href').slice(1));
  });
  const tab = { page: app.page, body };
  const wrap = (children) => (
    <Tab value={tab}>
      <StoresContext value={app.stores}>{children}</StoresContext>
    </Tab>
  );
  return { body, ...render(ui, { parent: body, wrap }) };
}

/** `startApp`, drawn, with a user at it. It also takes `size` ('laptop' or 'phone') and `motion`. */
export async function showApp(options) {
  const app = await startApp(options);
  const { body, unmount } = draw(app, <App stores={app.stores} />);
  const user = userAt(body);
  await settle();
  return {
    ...app,
    ...user,
    body,
    /** Taps, and gives the text of the file that this saves. */
    async download(...names) {
      const count = app.downloads.length;
      await user.tap(...names);
      await until(() => expect(app.downloads).toHaveLength(count + 1));
      return app.downloads.at(-1).blob.text();
    },
    /** Backs up everything, from the list of tables or at one. */
    async backUp() {
      if (user.all('button', 'Back up').length > 0) return this.download('Back up');
      const file = await this.download('Menu', 'Backups', 'Back up everything');
      await user.tap('Close');
      return file;
    },
    async reload() {
      unmount();
      return showApp(await app.unload());
    },
  };
}

/** Draws one component over an app's stores. */
export async function showPart(ui, options) {
  const app = await startApp(options);
  const { body, rerender } = draw(app, ui);
  return { ...app, ...userAt(body), rerender };
}
