import type { KeyboardEvent } from 'react';

/** Not the Enter that ends a word being composed. */
export function isEnter({ key, nativeEvent }: KeyboardEvent): boolean {
  return key === 'Enter' && !nativeEvent.isComposing;
}
