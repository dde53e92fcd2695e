import { createRoot } from 'react-dom/client';
import type { Stores } from '../store/stores';
import { keepFocus } from '../ui/controls/keep-focus';
import { Taps } from '../ui/controls/taps';
import { App } from './App';

export function renderApp(stores: Stores): void {
  const { document } = stores.surroundings.page;
  const container = document.getElementById('app');
  keepFocus();
surviveTranslation(document.body);
  stores.get(Taps).watch(document.body);
  if (container) createRoot(container).render(<App stores={stores} />);
}
