/**
 * Tailwind writes a rule for a class's children as `:is(.a > *)` or `:where(.a > :not(:last-child))`, which a browser
 * tries on every element. With the class outside the brackets, it skips every element that is not under one. What a rule
 * matches, and its specificity, stay the same.
 * @param {string} selector
 * @returns {string}
 */
export function unwrapped(selector) {
  return selector
    .replace(/^:is\(([^,]+?) ?> ?\*\)/, '$1>*')
    .replace(/^:where\(([^,]+?) ?> ?(:not\(:last-child\))\)/, ':where($1)>:where($2)');
}

/** @type {import('postcss').Plugin} */
export const childSelectors = {
  postcssPlugin: 'child-selectors',
  Rule: (rule) => void (rule.selectors = rule.selectors.map(unwrapped)),
};
