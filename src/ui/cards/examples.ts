import type { DeckId } from '../../rules/cards/decks';
import type { LADDER } from '../../rules/cards/ladder';

interface Examples {
  /** Tasks of each difficulty. */
  tasks: Record<(typeof LADDER)[number], string>;
  /** Lines to type in the editor. */
  weapon: string;
  armour: string;
}

/** What the hints give as examples, to suit the stories that each deck tells. */
export const EXAMPLES: Record<DeckId, Examples> = {
  playing: {
    tasks: {
      Easy: 'Hop a ditch; calm a pony.',
      Average: 'Climb a rope; haggle well.',
      Challenging: 'Pick a good lock; swim a flood.',
      Daunting: 'Scale sheer ice; turn a mob.',
      Desperate: 'Catch an arrow; bend bars.',
      Impossible: 'Outrun an avalanche; lift a gate.',
    },
    weapon: 'Longbow +6 ranged',
    armour: 'Chain mail -3',
  },
  superhero: {
    tasks: {
      Easy: 'Vault a railing; tail a van.',
      Average: 'Kick in a door; bluff a guard.',
      Challenging: 'Leap an alley; crack a safe.',
      Daunting: 'Lift a car; defuse a bomb.',
      Desperate: 'Land a burning jet; stop a bus.',
      Impossible: 'Halt a train; hold up a bridge.',
    },
    weapon: 'Stun gun +4 ranged',
    armour: 'Flak vest -3',
  },
  fantasy: {
    tasks: {
      Easy: 'Ford a brook; light a wet fire.',
      Average: 'Track a boar; charm a sentry.',
      Challenging: 'Read old runes; climb a keep.',
      Daunting: 'Ride a griffon; sway a king.',
      Desperate: 'Wrestle an ogre; lift a curse.',
      Impossible: 'Outstare a dragon; cheat death.',
    },
    weapon: 'Longbow +6 ranged',
    armour: 'Chain mail -3',
  },
};
