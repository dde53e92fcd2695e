const isFont = (node: Node): boolean => node.nodeName === 'FONT';

/** What an element held before these changes to it. */
function childrenBefore(parent: Node, changes: readonly MutationRecord[]): Node[] {
  return changes.reduceRight<Node[]>(
    (after, { addedNodes, removedNodes, previousSibling }) => {
      const kept = after.filter((node) => ![...addedNodes].includes(node));
      return kept.toSpliced(previousSibling ? kept.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
    },
    [...parent.childNodes],
  );
}

/** Puts React's own nodes back as soon as it changes one, or adds or removes one beside them. */
function restoreOnUse(parent: Node, own: Node[]): void {
  const edits = new MutationObserver(restore);
  const methods = ['appendChild', 'insertBefore', 'removeChild'] as const;
  function restore(): void {
    edits.disconnect();
    for (const method of methods) Reflect.deleteProperty(parent, method);
    const fonts = [...parent.childNodes].filter(isFont);
    if (fonts.length === 0) return;
    for (const font of fonts) font.remove();
    for (const [index, node] of own.entries())
      if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  }
  for (const node of own) edits.observe(node, { characterData: true });
  for (const method of methods)
    Reflect.set(parent, method, (node: Node, before: Node | null) => {
      restore();
      return Reflect.apply<Node, [Node, Node | null], Node>(Reflect.get(Node.prototype, method), parent, [
        node,
        before,
      ]);
    });
}

/**
 * A browser's page translation swaps text nodes for `font` elements. React would go on writing to the nodes that
 * were taken out, so that figures froze, and would throw when it came to remove one.
 */
export function surviveTranslation(root: Node): void {
  new MutationObserver((changes) => {
    const translated = changes.filter(({ addedNodes }) => [...addedNodes].some(isFont)).map(({ target }) => target);
    for (const parent of new Set(translated)) {
      const own = childrenBefore(
        parent,
        changes.filter(({ target }) => target === parent),
      );
      if (!isFont(parent) && !own.some(isFont)) restoreOnUse(parent, own);
    }
  }).observe(root, { childList: true, subtree: true });
}
