import { controls, type Seat } from './seat';

/** A removed note or scene keeps its place, emptied, so that Undo can fill it again. */
export function isRemoved(entry: { kind: string; text?: string }): boolean {
  return entry.text === '' && entry.kind !== 'recap';
}

/** The GM may correct or remove any note, scene, passage or clue, and correct a recap, and a player their own notes. */
export function mayCorrect(seat: Seat, entry: { kind: string; characterId: string | null }): boolean {
  return ['note', 'scene', 'passage', 'clue', 'recap'].includes(entry.kind) && controls(seat, entry.characterId);
}
