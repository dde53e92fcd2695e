import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { marked } from 'marked';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { runnerImport } from 'vite';

/**
 * Imports a Markdown page as HTML, so that the docs and the app have one source.
 * @returns {import('vite').Plugin}
 */
export function markdown() {
  return {
    name: 'markdown',
    transform: (source, id) => (id.endsWith('.md') ? `export default ${JSON.stringify(marked.parse(source))};` : null),
  };
}

/**
 * The scripts that draw the first screen, which the page's own script imports.
 * @param {import('vite').Rolldown.OutputBundle} bundle
 * @returns {import('vite').Rolldown.OutputChunk[]}
 */
function drawingChunks(bundle) {
  const render = Object.values(bundle).find(({ name }) => name === 'render');
  return [render, ...render.imports.map((file) => bundle[file])].filter(({ isEntry }) => !isEntry);
}

/**
 * Puts the welcome screen and its styles in the HTML, so that the first paint waits for no other request, and names
 * every script of the first screen there, so that none waits for another.
 * @returns {import('vite').Plugin}
 */
export function firstPaint() {
  return {
    name: 'first-paint',
    apply: 'build',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        // This hint has Chromium compile a script while it downloads, off the main thread.
        for (const chunk of drawingChunks(bundle)) chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
      },
    },
    transformIndexHtml: {
      order: 'post',
      async handler(html, { bundle }) {
        const { module } = await runnerImport('./src/ui/home/Welcome.tsx', { oxc: { jsx: { development: false } } });
        const welcome = renderToStaticMarkup(createElement(module.Welcome));
        const preloads = drawingChunks(bundle).map(
          ({ fileName }) => `<link rel="modulepreload" crossorigin href="./${fileName}">`,
        );
        return html
          .replace('<!-- welcome -->', () => `<div data-prerendered>${welcome}</div>`)
          .replace(/<link rel="stylesheet"[^>]*href="\.\/([^"]+)">/, (_, file) => {
            const { source } = bundle[file];
            delete bundle[file];
            for (const { viteMetadata } of Object.values(bundle)) viteMetadata?.importedCss.delete(file);
            return `${preloads.join('')}<style>${source}</style>`;
          });
      },
    },
  };
}

/**
 * Writes a Brotli and a gzip copy of each text file, for the server to send as they are.
 * @returns {import('vite').Plugin}
 */
export function precompress() {
  return {
    name: 'precompress',
    apply: 'build',
    closeBundle: {
      order: 'post',
      sequential: true,
      handler() {
        const { outDir } = this.environment.config.build;
        for (const file of readdirSync(outDir, { recursive: true }).filter((name) =>
          /\.(js|css|html|svg|webmanifest)$/.test(name),
        )) {
          const bytes = readFileSync(join(outDir, file));
          writeFileSync(join(outDir, `${file}.br`), brotliCompressSync(bytes));
          writeFileSync(join(outDir, `${file}.gz`), gzipSync(bytes, { level: 9 }));
        }
      },
    },
  };
}

/**
 * Has the service worker check the code that it caches. Otherwise, during an upload, it could keep the old page with
 * the new scripts, for good.
 * @template {{ url: string }} Entry
 * @param {Entry[]} entries
 * @returns {{ manifest: Entry[] }}
 */
export function withIntegrity(entries) {
  const hash = (/** @type {string} */ url) =>
    createHash('sha256')
      .update(readFileSync(join('dist', url)))
      .digest('base64');
  return {
    manifest: entries.map((entry) =>
      /\.(js|css|html)$/.test(entry.url) ? { ...entry, integrity: `sha256-${hash(entry.url)}` } : entry,
    ),
  };
}
