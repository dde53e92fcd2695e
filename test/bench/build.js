import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { precompress } from '../../scripts/vite-plugins.js';

const here = import.meta.dirname;
const shared = { configFile: false, logLevel: 'warn', publicDir: false };

await build({ ...shared, root: here, build: { ssr: 'app.js', outDir: 'dist/app' } });
export const app = await import(pathToFileURL(join(here, 'dist/app/app.js')));

const offline = VitePWA({
  injectRegister: false,
  manifest: false,
  workbox: { clientsClaim: true, inlineWorkboxRuntime: true },
});

/** A page with one React button, from the app's own toolchain. */
export const BARE = join(here, 'dist/bare');
await build({
  ...shared,
  root: join(here, 'bare'),
  plugins: [react(), offline, precompress()],
  build: { outDir: BARE, emptyOutDir: true },
});
