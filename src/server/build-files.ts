import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html;charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

/** The copies that the build makes of a file, smallest first. */
const COPIES = [
  { encoding: 'br', suffix: '.br', unpack: brotliDecompressSync },
  { encoding: 'gzip', suffix: '.gz', unpack: gunzipSync },
  { encoding: undefined, suffix: '', unpack: (bytes: Buffer): Buffer => bytes },
];

/** The build's names need no escapes, and none starts with a dot, so a path of this form stays inside it. */
const BUILT_PATH = /^(\/[\w-][\w.-]*)+$/;
const ABSENT = ['ENOENT', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG'];

export interface BuildFile {
  bytes: Buffer;
  type: string;
  encoding?: string;
  /** The text of a page. */
  html?: string;
}

/** Reads a file whole and afresh, so that the build may be replaced at any moment. Null: there is none. */
export async function readBuildFile(root: string, path: string, acceptEncoding: string): Promise<BuildFile | null> {
  const type = TYPES[extname(path)];
  if (!type || !BUILT_PATH.test(path)) return null;
  for (const { encoding, suffix, unpack } of COPIES) {
    if (encoding && !acceptEncoding.includes(encoding)) continue;
    const bytes = await readFile(join(root, path + suffix)).catch((error: unknown) => {
      if (!ABSENT.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    });
    if (bytes) return { bytes, type, encoding, html: path.endsWith('.html') ? String(unpack(bytes)) : undefined };
  }
  return null;
}
