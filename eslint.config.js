import js from '@eslint/js';
import boundaries from 'eslint-plugin-boundaries';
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
  server: [],
};

const layers = {
  files: ['src/**/*.{ts,tsx}'],
  plugins: { boundaries },
  settings: {
    'import/resolver': { node: { extensions: ['.ts', '.tsx'] } },
    'boundaries/elements': Object.keys(LAYERS).map((type) => ({ type, pattern: `src/${type}` })),
  },
  rules: {
    'boundaries/dependencies': [
      'error',
      {
        default: 'disallow',
        policies: [
          ...Object.entries(LAYERS).map(([type, below]) => ({
            from: { element: { type } },
            allow: { to: { element: { types: { anyOf: [type, ...below] } } } },
          })),
          {
            from: { element: { type: 'server' } },
            allow: { to: { element: { type: 'link', fileInternalPath: 'envelope.ts' } } },
          },
        ],
      },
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
  { files: ['*.ts'], extends: [ts.configs.recommended] },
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
  layers,
  apart('dice', 'cards'),
  apart('cards', 'dice'),
  pure,
);
