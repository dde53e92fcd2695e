import { type ActionBase, actionOf, type TableBase } from './table-base';
import { newId } from './fields';
import type { ResultEntry } from './entry';
import type { Sheet } from './sheet';
import { memberOf, type Turn } from './turn';

export interface GameTable<A extends ActionBase> extends TableBase {
  actions: A[];
  /** What it takes to undo the latest action, while that is allowed. */
  latest: { entryId: number } | null;
}

/** The points at which the commands that both games share turn to one game's rules. */
export interface GameRules<A extends ActionBase, T extends GameTable<A>> {
  newAction: (id: string, characterId: string) => A;
  /** A character's own open action, as opposed to an answer to someone else's. */
  ownAction?: (actions: A[], characterId: string) => A | undefined;
  setDifficulty: (turn: Turn<T>, subject: A | ResultEntry, difficulty: number | null) => void;
  takeBack: (turn: Turn<T>) => void;
  /** Fits a sheet that is new or changed to the table, and the table to it. */
  acceptSheet: (turn: Turn<T>, sheet: Sheet) => Sheet;
  /** Follows a change in who is present, an NPC or deleted. */
  settleMember: (turn: Turn<T>, characterId: string) => void;
}

export function ownAction<A extends ActionBase, T extends GameTable<A>>(
  rules: GameRules<A, T>,
  table: T,
  characterId: string,
): A | undefined {
  return (rules.ownAction ?? actionOf)(table.actions, characterId);
}

/** The character's own open action, opened now if there is none. */
export function openAction<A extends ActionBase, T extends GameTable<A>>(
  rules: GameRules<A, T>,
  turn: Turn<T>,
  characterId: string,
): A {
  const action =
    ownAction(rules, turn.table, memberOf(turn, characterId).id) ?? rules.newAction(newId(turn.random), characterId);
  if (!turn.table.actions.includes(action)) turn.table.actions.push(action);
  return action;
}

export function closeAction<A extends ActionBase>(table: GameTable<A>, action: A | undefined): void {
  table.actions = table.actions.filter((each) => each !== action);
}

/** An action with nothing said or set, as when its difficulty is cleared, is no action. */
export function closeBlankActions<A extends ActionBase>(table: GameTable<A>): void {
  table.actions = table.actions.filter((action) =>
    Object.entries(action).some(([field, value]) => value && !['id', 'characterId', 'stage'].includes(field)),
  );
}

/** The GM's first say in an action confirms the suggested attribute, unless it overrules it. */
export function confirm<A extends ActionBase>(action: A): A {
  action.stage = 'set';
  action.ruledId ??= action.suggestedId;
  return action;
}

/** The attribute that the player suggested, if the GM ruled for another. */
export function overruledName(
  action: ActionBase | undefined,
  attributes: readonly { id: string; name: string }[],
): string | null {
  if (!action?.ruledId || action.ruledId === action.suggestedId) return null;
  return attributes.find(({ id }) => id === action.suggestedId)?.name ?? null;
}
