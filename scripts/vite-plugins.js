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
 * Puts the welcome screen and the styles in the HTML, so that the first paint waits for no other request.
 * @returns {import('vite').Plugin}
 */
export function firstPaint() {
  return {
    name: 'first-paint',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      async handler(html, { bundle }) {
        const { module } = await runnerImport('./src/ui/home/Welcome.tsx', { oxc: { jsx: { development: false } } });
        const welcome = renderToStaticMarkup(createElement(module.Welcome));
        return html
          .replace('<!-- welcome -->', () => `<div data-prerendered>${welcome}</div>`)
          .replace(/<link rel="stylesheet"[^>]*href="\.\/([^"]+)">/, (_, file) => {
            const { source } = bundle[file];
            delete bundle[file];
            return `<style>${source}</style>`;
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
