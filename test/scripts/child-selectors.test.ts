import { expect, test } from 'vitest';
import { unwrapped } from '../../scripts/child-selectors.js';

test.each([
  [':is(.chip-row > *)', '.chip-row>*'],
  [':is(.a>*):nth-last-child(2)', '.a>*:nth-last-child(2)'],
  [':is(main:has([data-tables]) .a > *):not(:last-child)', 'main:has([data-tables]) .a>*:not(:last-child)'],
  [':where(.space-y-1\\.5 > :not(:last-child))', ':where(.space-y-1\\.5)>:where(:not(:last-child))'],
])('%s is written with its class outside', (selector, quick) => expect(unwrapped(selector)).toBe(quick));

test.each([':is(.a, .b > *)', '.c :is(.a > *)', ':is(.chip, .button):active', ':where(.a, .b > :not(:last-child))'])(
  '%s is left alone',
  (selector) => expect(unwrapped(selector)).toBe(selector),
);
