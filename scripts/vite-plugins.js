import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { marked } from 'marked';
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
 * Reads `file.md?adventure` with the app's own reader, so that a first visit need not download the reader.
 * @returns {import('vite').Plugin}
 */
export function adventures() {
  let reader;
  return {
    name: 'adventures',
    async transform(source, id) {
      if (!id.endsWith('.md?adventure')) return null;
      const { module } = await (reader ??= runnerImport('./src/table/adventure/read.ts'));
      return `export default ${JSON.stringify(module.readAdventure(source))};`;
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
