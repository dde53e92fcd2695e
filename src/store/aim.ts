import { create } from 'zustand';
import { tableStore } from './table';

/** What the GM has turned the picker to: a character's next action, or an entry. Null leaves it to follow play. */
export const useAim = create<{ chosen: 'next' | number | null }>(() => ({ chosen: null }));

export function aimAt(chosen: 'next' | number | null): void {
  useAim.setState({ chosen });
}

tableStore.subscribe(({ story, connection }, before) => {
  if (story !== before.story || connection !== before.connection) aimAt(null);
});
