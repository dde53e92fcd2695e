import type { GameShapes } from './change';
import type { Definition } from './definition';
import type { GameRules } from './game-rules';

/** One game's rules and commands. */
export interface Rulebook {
  rules: GameRules<GameShapes>;
  commands: readonly Definition[];
}

export function definitionOf<D extends Pick<Definition, 'schema'>>(
  among: readonly D[],
  { type }: { type: string },
): D | undefined {
  return among.find(({ schema }) => schema.entries.type.literal === type);
}
