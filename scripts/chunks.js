/** What the app imports on the way to each game's table. */
const GAMES = {
  dice: /src\/(ui\/shell\/SeatScreen\.tsx|ui\/dice\/screens\.ts|table\/rulebooks\/dice\.ts)$/,
  cards: /src\/(ui\/shell\/SeatScreen\.tsx|ui\/cards\/screens\.ts|table\/rulebooks\/cards\.ts)$/,
};

/**
 * @param {string} name
 * @param {RegExp[]} roots
 * @returns {import('vite').Rolldown.CodeSplittingGroup} Our modules that all of `roots` lead to, with their libraries.
 */
const sharedBy = (name, roots) => ({
  debugName: name,
  name(id, graph) {
    if (id.includes('node_modules')) return null;
    const users = new Set([id]);
    for (const user of users) for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
    return roots.every((root) => [...users].some((user) => root.test(user))) ? name : null;
  },
});

/**
 * A table takes three files: the app's start, what both games share, and one game. An earlier group has first pick.
 * Left to itself, the bundler would make a file of each piece that a dialog also uses, some fifty in all.
 */
export const CHUNKS = [
  { name: 'start', tags: ['$initial'] },
  sharedBy('table', [GAMES.dice, GAMES.cards]),
  sharedBy('dice', [GAMES.dice]),
  sharedBy('cards', [GAMES.cards]),
];
