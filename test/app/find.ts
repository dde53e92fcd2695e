// Testing Library's `getByRole` works out styles for each candidate, which is slow, and there is no style sheet here.
const TAGS = {
  article: 'article',
  button: 'button',
  dialog: 'dialog[open]',
  field: 'input, select, textarea',
  group: 'fieldset',
  heading: 'h1, h2, h3, h4',
  img: 'img',
  link: 'a[href]',
  list: 'ul, ol',
  listitem: 'li',
  navigation: 'nav',
  region: 'section',
  status: 'output',
};

const isHidden = (element) =>
  element.matches('[hidden], [aria-hidden=true], [inert]') ||
  (element.classList.contains('hidden') && !/\b(sm|md|lg|xl):(block|inline|flex|grid)/.test(element.className));

const isShown = (element) => !element || (!isHidden(element) && isShown(element.parentElement));

const tidy = (text) => text.replace(/\s+/g, ' ').trim();

function wordsIn(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.nodeType !== Node.ELEMENT_NODE || isHidden(node) || node.matches(TAGS.field)) return '';
  return ` ${node.getAttribute('aria-label') ?? [...node.childNodes].map(wordsIn).join('')} `;
}

/** What a screen reader calls an element. */
export function labelOf(element) {
  const label =
    document.getElementById(element.getAttribute('aria-labelledby')) ??
    (element.matches(TAGS.field) ? element.labels[0] : element.querySelector(':scope > legend'));
  return tidy(element.getAttribute('aria-label') ?? wordsIn(label ?? element));
}

export const textOf = (element) => tidy(element.textContent);

/** The shown elements with a role, or 'field' for any input. A string is the whole name. */
export function findAll(scope, role, name) {
  const selector = [`[role=${role}]`, TAGS[role]].filter(Boolean).join(', ');
  const isNamed = (element) => (name instanceof RegExp ? name.test(labelOf(element)) : labelOf(element) === name);
  return [...scope.querySelectorAll(selector)].filter((each) => (name === undefined || isNamed(each)) && isShown(each));
}

export function findOne(scope, role, name) {
  const found = findAll(scope, role, name);
  if (found.length === 1) return found[0];
  throw new Error(
    `Found ${found.length} of ${role} ${name ?? ''} among: ${findAll(scope, role).map(labelOf).join(' | ')}`,
  );
}
