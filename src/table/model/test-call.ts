import type { TestKind } from '../../rules/dice/die';
import type { Clock } from './clock';

/** A test as the GM calls for it in either game: from the dialog, from a link in a scene, or again. */
export interface TestCall {
  characterIds: string[];
  words: string;
  difficulty: number | null;
  /** With dice, by name, since each sheet has its own rows. Blank leaves the choice to the player. */
  skill?: string;
  attribute?: string;
  kind?: TestKind;
  /** With cards. */
  attributeId?: string | null;
  opponentId?: string;
  /** The clocks that each success and each failure fill. One that is not running yet is started. */
  success?: Clock;
  failure?: Clock;
}
