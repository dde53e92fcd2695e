import { createRoot } from 'react-dom/client';
// The browser offers to install only once, early on, so its listener cannot wait for the rest of the app.
import '../store/offline';
import { App } from './App';
import { keepFocus } from './controls/keep-focus';

keepFocus();
const container = document.getElementById('app');
if (container) createRoot(container).render(<App />);
