import '@testing-library/jest-dom/vitest';
import { vi } from 'vitest';
import './stand-ins';

// These two reach for the global window, which would give every app the same dialogs and the same size.
vi.mock('react-dom', async (original) => {
  const [dom, { use }, { Tab }] = await Promise.all([original(), import('react'), import('./tab')]);
  const usePortal = (children) => dom.createPortal(children, use(Tab).body);
  return { ...dom, createPortal: usePortal };
});
vi.mock('../../src/ui/controls/media', async (original) => {
  const [media, { use }, { Tab }] = await Promise.all([original(), import('react'), import('./tab')]);
  return { ...media, useMedia: (query) => use(Tab).page.matchMedia(query).matches };
});
