import { Window } from 'happy-dom';
import { cleanBrowser } from '../storage/device';

const SIZES = { phone: { width: 390, height: 844 }, laptop: { width: 1440, height: 900 } };

const blobs = new Map();
URL.createObjectURL = (blob) => {
  const href = `blob:${blobs.size}`;
  blobs.set(href, blob);
  return href;
};

/** One person's browser: a database, `localStorage`, and the tabs that share them. */
export const newBrowser = () => ({ ...cleanBrowser(), local: new Map(), pages: new Set() });

function storageOver(items, changed = () => {}) {
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      if (items.get(key) === value) return;
      items.set(key, value);
      changed(key);
    },
    removeItem: (key) => items.delete(key) && changed(key),
  };
}

/** A tab. It reaches no network, and what it downloads goes to `downloads`. */
export function openPage(browser, { path, size = 'laptop', motion = false, session, origin = 'http://localhost' }) {
  const page = new Window({
    url: `${origin}/${path ? `#${path}` : ''}`,
    ...SIZES[size],
    settings: { device: { prefersReducedMotion: motion ? 'no-preference' : 'reduce' } },
  });
  function tellOtherTabs(key) {
    for (const other of browser.pages)
      if (other !== page) queueMicrotask(() => other.dispatchEvent(new other.StorageEvent('storage', { key })));
  }
  Object.defineProperties(page, {
    localStorage: { configurable: true, value: storageOver(browser.local, tellOtherTabs) },
    sessionStorage: { value: storageOver(session) },
  });
  page.fetch = async () => ({ json: async () => ({ relay: true, addresses: [] }) });

  const downloads = [];
  const create = page.document.createElement.bind(page.document);
  page.document.createElement = (tag) => {
    const element = create(tag);
    if (tag === 'a') element.click = () => downloads.push({ name: element.download, blob: blobs.get(element.href) });
    return element;
  };
  browser.pages.add(page);
  return { page, downloads };
}
