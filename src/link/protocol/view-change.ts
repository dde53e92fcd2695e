import * as v from 'valibot';
import { CardView } from '../../table/cards/views/view';
import { DiceView } from '../../table/dice/views/view';
import type { View } from '../../table/view';

/** Those fields of a view that differ from the one sent before it. Most commands leave nearly all of it alone. */
export const ViewChange = v.variant('game', [
  v.required(v.partial(DiceView), ['game']),
  v.required(v.partial(CardView), ['game']),
]);
export type ViewChange = v.InferOutput<typeof ViewChange>;

/** Gives a function that compares each view with the one before it. That returns null if nothing has changed. */
export function viewChanges(): (view: View) => ViewChange | null {
  const sent = new Map<string, string>();
  return (view) => {
    const changed = Object.entries(view).filter(([field, value]) => {
      const [before, text] = [sent.get(field), JSON.stringify(value)];
      sent.set(field, text);
      return text !== before;
    });
    return changed.length > 0 ? { ...Object.fromEntries(changed), game: view.game } : null;
  };
}
