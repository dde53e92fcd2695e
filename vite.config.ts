import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import manifest from './package.json' with { type: 'json' };
import { CHUNKS } from './scripts/chunks.js';
import { sourceHash } from './scripts/stamps.js';
import { adventures, markdown, precompress, withIntegrity } from './scripts/vite-plugins.js';
import { relayAddress } from './src/link/protocol/relay-address.ts';
import { surfaces } from './tailwind.config.js';

const felt = surfaces.felt.light.ground;

const namedRelay = process.env.SAGA_RELAY;
const relay = namedRelay ? relayAddress(namedRelay) : '';
if (relay === null)
  throw new Error(`SAGA_RELAY must be an address such as https://relay.example, not “${namedRelay}”.`);

const icons = ['any', 'maskable'].flatMap((purpose) =>
  [192, 512].map((size) => ({
    src: `icon-${purpose}-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose,
  })),
);

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Saga Table',
    short_name: 'Saga Table',
    description: 'Character sheets, dice, cards and exact odds for the Saga and SAGA role-playing games.',
    theme_color: felt,
    background_color: felt,
    icons,
  },
  workbox: {
    globPatterns: ['**/*.{js,css,html,svg,png,woff2}'],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    // Routes are in the fragment, so the app has one address. The host's other pages and caches are left alone.
    navigateFallback: null,
    cleanupOutdatedCaches: false,
    ignoreURLParametersMatching: [/./],
    manifestTransforms: [withIntegrity],
  },
});

export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? { build: { outDir: 'dist-server', copyPublicDir: false } }
    : {
        // Relative addresses let one build work under any path.
        base: './',
        plugins: [react(), tailwindcss(), markdown(), adventures(), offline, precompress()],
        define: {
          APP_VERSION: JSON.stringify(`${manifest.version} (${sourceHash().slice(0, 7)})`),
          BUILD_RELAY: JSON.stringify(relay),
        },
        build: {
          // The oldest that Tailwind supports. `index.html` tells anything older so.
          target: ['chrome111', 'firefox128', 'safari16.4', 'ios16.4'],
          assetsInlineLimit: 0,
          modulePreload: { polyfill: false },
          rolldownOptions: {
            output: { codeSplitting: { groups: CHUNKS } },
          },
          reportCompressedSize: false,
        },
      },
);
