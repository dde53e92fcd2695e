import type { DiceAction } from '../model/action';

/** An action as it was before its result: real dice wait for their last face again. */
export function reopened(action: DiceAction): DiceAction {
  const { entering } = action;
  return { ...action, entering: entering && { ...entering, faces: entering.faces.slice(0, -1) } };
}
