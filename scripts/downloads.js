import { join } from 'node:path';
import { normalizePath } from 'vite';
import { ROOT } from './stamps.js';

export const GAMES = ['dice', 'cards'];

/** @param {string} file */
const source = (file) => normalizePath(join(ROOT, 'src', file));

/**
 * The two steps to a first result: a sheet is drawn, and then a command is carried out. Each step downloads what both
 * games share, and one game's own. The second can arrive while the first is being drawn.
 * @type {{ shared: string, root: string, suffix: string, rootOf: (game: string) => string }[]}
 */
const STEPS = [
  { shared: 'render', root: 'app/render.tsx', suffix: '', rootOf: (game) => `ui/${game}/screens.ts` },
  {
    shared: 'commit',
    root: 'storage/database/commit.ts',
    suffix: '-rules',
    rootOf: (game) => `table/${game}/commands/first-result.ts`,
  },
];

/** The downloads that the page's own script asks for. */
export const PARTS = STEPS.flatMap(({ shared, suffix }) => [shared, ...GAMES.map((game) => game + suffix)]);

/**
 * Whether `root` imports a module, at any remove, without an `import()`.
 * @param {string} root
 * @param {string} id
 * @param {import('vite').Rolldown.ChunkingContext} graph
 * @returns {boolean}
 */
function reaches(root, id, graph) {
  const found = new Set([id]);
  for (const each of found) for (const importer of graph.getModuleInfo(each)?.importers ?? []) found.add(importer);
  return found.has(source(root));
}

/**
 * What downloads together, each with all that it imports and no earlier one has. A first result takes `index`, `react`
 * and the two steps. Whatever those reach only by `import()` falls to `play`, outside the size budget.
 * @type {import('vite').Rolldown.CodeSplittingGroup[]}
 */
export const DOWNLOADS = [
  { name: 'index', tags: ['$initial'] },
  { name: 'react', test: /node_modules.(react|react-dom|scheduler)[\\/]/ },
  ...STEPS.flatMap(({ shared, root, suffix, rootOf }) => [
    {
      name: (id, graph) =>
        id === source(root) || GAMES.every((game) => reaches(rootOf(game), id, graph)) ? shared : null,
      debugName: shared,
      test: (id) => id.startsWith(source('')),
    },
    ...GAMES.map((game) => ({ name: game + suffix, test: (id) => id === source(rootOf(game)) })),
  ]),
  { name: 'play', test: /src.(?!link|store.link|ui.link|table.text|ui.paste)(app|ui|store|storage|table)/ },
  { name: 'link', test: /src.(link|store.link|ui.link)/ },
].map((group, index, all) => ({ ...group, priority: all.length - index }));

/**
 * Leaves out of an `import()` the files that are there before it can run. Vite would check for each at every call.
 * @type {import('vite').ResolveModulePreloadDependenciesFn}
 */
export function yetToFetch(_, files) {
  const needed = files.filter((file) => !/\/(index|react|render|rolldown-runtime)-/.test(file));
  // A file alone needs no fetching ahead.
  return needed.length > 1 ? needed : [];
}
