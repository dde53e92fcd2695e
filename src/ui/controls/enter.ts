import type { KeyboardEvent } from 'react';

/** A key handler for Enter, but not for the Enter that ends a word being composed. */
export function onEnter(act: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    act();
  };
}
