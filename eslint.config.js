import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import a11y from 'eslint-plugin-jsx-a11y-x';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What each folder of `src` may import, besides itself. */
const LAYERS = {
  rules: [],
  table: ['rules'],
  storage: ['table', 'rules'],
  link: ['table'],
  store: ['storage', 'link', 'table', 'rules'],
  ui: ['store', 'table', 'rules'],
  app: ['ui', 'store', 'storage', 'link', 'table', 'rules'],
  server: ['link/protocol'],
};

/** The folders inside a folder, each of which imports only those before it. `*` is the files directly inside. */
const ORDERS = {
  rules: 'random.ts chance.ts prospect.ts dice cards index.ts',
  table:
    'model log views plans commands dice cards migrations * heroes rulebooks journal forecast characters scenes text making adventure content setup',
  'table/dice': 'model log views plans commands',
  'table/cards': 'model log views plans commands',
  storage: '* database files',
  link: 'protocol transport direct seal host guest move',
  store: '* device table play library backup link',
  ui: 'controls pieces table game calls clocks forecast stage sheet paste maker fight pages gm log roster dice cards files help move home menu link shell',
};

function zonesOf(folder, order) {
  const names = order.split(' ');
  const inside = readdirSync(`src/${folder}`, { withFileTypes: true });
  const unlisted = inside.find((each) => each.isDirectory() && !names.includes(each.name));
  if (unlisted) throw new Error(`Give src/${folder}/${unlisted.name} its place in ORDERS.`);
  const loose = inside.filter((each) => each.isFile() && !names.includes(each.name)).map(({ name }) => name);
  const paths = (some) => some.flatMap((name) => (name === '*' ? loose : name)).map((name) => `src/${folder}/${name}`);
  return names.slice(0, -1).map((name, index) => ({ target: paths([name]), from: paths(names.slice(index + 1)) }));
}

const zones = [
  ...Object.entries(LAYERS).map(([layer, below]) => ({
    target: `src/${layer}`,
    from: 'src',
    except: [layer, ...below],
  })),
  ...Object.entries(ORDERS).flatMap(([folder, order]) => zonesOf(folder, order)),
  // A migration describes a past format, so it must not change when today's constants do.
  { target: 'src/table/migrations', from: 'src', except: ['table/migrations'] },
];

const structure = {
  files: ['src/**/*.{ts,tsx}'],
  plugins: { 'import-x': importX },
  settings: {
    'import-x/extensions': ['.ts', '.tsx'],
    'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx'] })],
  },
  rules: {
    'import-x/no-cycle': ['error', { ignoreExternal: true }],
    'import-x/no-restricted-paths': ['error', { zones }],
    'no-restricted-syntax': [
      'error',
      {
        selector: ':matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind="let"]',
        message: 'State belongs to a store, so that two apps can run in one process.',
      },
    ],
  },
};

const verbsOnly = {
  files: ['src/ui/**'],
  rules: {
    'no-restricted-properties': [
      'error',
      { property: 'send', message: 'Components call verbs, and build no commands.' },
    ],
  },
};

const apart = (game, other) => ({
  files: [`src/*/${game}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ regex: `/${other}/`, message: 'Dice code and card code never import each other.' }] },
    ],
  },
});

const pure = {
  files: ['src/{rules,table}/**'],
  rules: {
    'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'window', 'document', 'localStorage'],
    'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
  },
};

export default defineConfig(
  { ignores: ['**/dist', 'dist-server', 'test-results'] },
  js.configs.recommended,
  {
    files: ['**/*.{js,jsx}'],
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { ecmaFeatures: { jsx: true } },
    },
  },
  { files: ['*.ts', 'test/**/*.{ts,tsx}'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked, hooks.configs.flat.recommended, a11y.configs.recommended],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-meaningless-void-operator': 'off',
      // What scrolls must be reachable by keyboard.
      'jsx-a11y-x/no-noninteractive-tabindex': ['error', { roles: ['log'], tags: ['article', 'ul'] }],
    },
  },
  structure,
  verbsOnly,
  apart('dice', 'cards'),
  apart('cards', 'dice'),
  pure,
);
