import { join } from 'node:path';
import { normalizePath } from 'vite';
import { ROOT } from './stamps.js';

export const GAMES = ['dice', 'cards'];

/** @param {string} file */
const source = (file) => normalizePath(join(ROOT, 'src', file));

/** @param {string} game */
const rootsOf = (game) => [`ui/${game}/screens.ts`, `table/${game}/commands/first-result.ts`].map(source);
const SHARED_ROOTS = ['app/render.tsx', 'storage/database/commit.ts'].map(source);

/**
 * Whether one of `roots` imports a module, at any remove, without an `import()`.
 * @param {string[]} roots
 * @param {string} id
 * @param {import('vite').Rolldown.ChunkingContext} graph
 * @returns {boolean}
 */
function reaches(roots, id, graph) {
  const found = new Set([id]);
  for (const each of found) for (const importer of graph.getModuleInfo(each)?.importers ?? []) found.add(importer);
  return roots.some((root) => found.has(root));
}

/**
 * What downloads together, each with all that it imports and no earlier one has. A first result takes `index`, `react`,
 * `render` and one game. Whatever those reach only by `import()` falls to `play`, outside the size budget.
 * @type {import('vite').Rolldown.CodeSplittingGroup[]}
 */
export const DOWNLOADS = [
  { name: 'index', tags: ['$initial'], priority: 5 },
  { name: 'react', test: /node_modules.(react|react-dom|scheduler)[\\/]/, priority: 4 },
  {
    name: (id, graph) =>
      SHARED_ROOTS.includes(id) || GAMES.every((game) => reaches(rootsOf(game), id, graph)) ? 'render' : null,
    debugName: 'render',
    test: (id) => id.startsWith(source('')),
    priority: 3,
  },
  ...GAMES.map((name) => ({ name, test: (/** @type {string} */ id) => rootsOf(name).includes(id), priority: 2 })),
  {
    name: 'play',
    test: /src.(?!link|store.link|ui.link|table.text|ui.paste)(app|ui|store|storage|table)/,
    priority: 1,
  },
  { name: 'link', test: /src.(link|store.link|ui.link)/ },
];

/**
 * Leaves out of an `import()` the files that are there before it can run. Vite would check for each at every call.
 * @type {import('vite').ResolveModulePreloadDependenciesFn}
 */
export function yetToFetch(_, files) {
  const needed = files.filter((file) => !/\/(index|react|render|rolldown-runtime)-/.test(file));
  // A file alone needs no fetching ahead.
  return needed.length > 1 ? needed : [];
}
