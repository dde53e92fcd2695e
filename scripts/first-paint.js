import postcss from 'postcss';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { minifySync, runnerImport } from 'vite';
import { PARTS } from './downloads.js';

/**
 * @param {import('vite').Rolldown.OutputBundle} bundle
 * @param {string[]} names
 * @returns {import('vite').Rolldown.OutputChunk[]}
 */
function chunksNamed(bundle, names) {
  return names.map((name) => Object.values(bundle).find((file) => file.type === 'chunk' && file.name === name));
}

/**
 * Drops each rule that is for a class which `code` never names, and each variable that nothing then reads.
 * @param {string} css
 * @param {string} code
 * @returns {string}
 */
function stylesFor(css, code) {
  const words = new Set(code.split(/[\s"'`]/));
  const isUnused = (/** @type {string} */ selector) => {
    const name = /^(?::where\()?\.((?:\\.|[\w-])+)/.exec(selector)?.[1].replaceAll('\\', '');
    // A class with a quote in it is not one word.
    return name !== undefined && !words.has(name) && !(/["']/.test(name) && code.includes(name));
  };
  const sheet = postcss.parse(css);
  sheet.walkRules((rule) => void (rule.selectors.every(isUnused) && rule.remove()));
  sheet.walkAtRules(/media|supports|container/, (rule) => void (rule.nodes?.length === 0 && rule.remove()));
  // Every browser that the app runs in can register a property, so none needs these stand-ins.
  sheet.walkAtRules('layer', (layer) => void (layer.params === 'properties' && layer.removeAll()));
  const named = new Set(`${sheet} ${code}`.match(/(?<=var\()--[\w-]+/g));
  sheet.walkAtRules('property', (rule) => void (named.has(rule.params) || rule.remove()));
  sheet.walkDecls(/^--/, (variable) => void (named.has(variable.prop) || variable.remove()));
  return sheet.toString();
}

/**
 * Puts the welcome screen, and the styles of a first result, in the HTML, so that the first paint waits for no other
 * request. Names every script of a first result there, so that none waits for another.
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
        for (const chunk of chunksNamed(bundle, ['index', 'react', ...PARTS]))
          chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
      },
    },
    transformIndexHtml: {
      order: 'post',
      async handler(html, { bundle }) {
        const { module } = await runnerImport('./src/ui/home/Welcome.tsx', { oxc: { jsx: { development: false } } });
        const welcome = renderToStaticMarkup(createElement(module.Welcome));
        const [index, react, ...screens] = chunksNamed(bundle, ['index', 'react', ...PARTS]);
        const code = [html, welcome, ...[index, ...screens].map((chunk) => chunk.code)].join(' ');
        const links = [
          ...[react.fileName, ...react.imports].map(
            (file) => `<link rel="modulepreload" crossorigin href="./${file}">`,
          ),
          // The page's own script gives one its `href`. Vite would take a link that had one for a download under way.
          ...screens.map(
            ({ name, fileName }) =>
              `<link rel="modulepreload" crossorigin data-part="${name}" data-href="./${fileName}">`,
          ),
        ];
        return html
          .replace(/(?<=<script>).*?(?=<\/script>)/gs, (script) => minifySync('page.js', script).code)
          .replace('<!-- welcome -->', () => `<div data-prerendered>${welcome}</div>`)
          .replace(/<link rel="stylesheet"[^>]*href="\.\/([^"]+)">/, (_, file) => {
            const { source } = bundle[file];
            delete bundle[file];
            for (const { viteMetadata } of Object.values(bundle)) viteMetadata?.importedCss.delete(file);
            return `${links.join('')}<style>${stylesFor(String(source), code)}</style>`;
          });
      },
    },
  };
}
