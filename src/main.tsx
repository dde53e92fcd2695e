import { createRoot } from 'react-dom/client';
// The browser offers to install only once, early on, so its listener cannot wait for the rest of the app.
import './store/offline';
import { App } from './ui/App';
import { keepFocus } from './ui/controls/keep-focus';
import { resumeLastVisit } from './ui/routes';
import './ui/styles.css';

resumeLastVisit();
keepFocus();
const container = document.getElementById('app');
if (container) createRoot(container).render(<App />);
