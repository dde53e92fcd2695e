import type { Random } from '../../rules/random';
import { byId } from '../model/ids';
import { nextInRound } from '../model/turn';
import { isLeftOut, type Matchup } from './matchup';
import { Combatant, Side } from './side';
import { MOST_ROUNDS, type Stance, stanceFinder } from './stance';

/** What each game adds to a forecast's fights. */
export interface Combat {
  /** `round` counts from 1, which may be a round that is already under way. */
  beginRound?(round: number): void;
  attack(attacker: Combatant, target: Combatant): void;
  /** Applies what a fighter's conditions deal or heal. */
  tend(fighter: Combatant, damages: readonly number[]): void;
  canHurt(attacker: Stance, target: Stance): boolean;
}

/** One matchup, which can be fought again and again. After each fight its fighters are as that left them. */
export class Battle {
  readonly heroes: Side;
  readonly foes = new Side(true);
  readonly fighters: Combatant[];
  /** The attacks made in all its fights. */
  attacks = 0;
  readonly #firstRound: Combatant[];
  readonly #laterRounds: Combatant[];

  constructor(
    { table, gangUp }: Matchup,
    readonly random: Random,
  ) {
    const stanceOf = stanceFinder();
    const { fight } = table;
    this.heroes = new Side(gangUp);
    const isExposed = (ids: string[]): boolean =>
      table.game === 'dice' && ids.some((id) => table.openings.includes(id));
    this.fighters = fight.fighters
      .filter((each) => !isLeftOut(table.game, each))
      .map((each, place) => new Combatant(each, place, stanceOf(each, isExposed([each.id])), this[each.side]));
    for (const side of [this.heroes, this.foes]) side.enlist(this.fighters.filter((each) => each.side === side));

    // Everyone is given a turn here, and whoever is down when it comes is passed over.
    const turns = this.fighters.map((each) => ({
      each,
      id: each.fighter.id,
      hidden: false,
      actedIn: Number(each.fighter.acted),
    }));
    const turnsIn = (round: number, first?: (typeof turns)[number]): Combatant[] => {
      const next = (): typeof first => nextInRound({ round, fighters: turns }, () => true);
      const order: Combatant[] = [];
      for (let turn = first?.actedIn === 0 ? first : next(); turn; turn = next()) {
        order.push(turn.each);
        turn.actedIn = round;
      }
      return order;
    };
    this.#firstRound = turnsIn(1, byId(turns, fight.turnId));
    this.#laterRounds = turnsIn(2);
  }

  /** Gives the number of the last round. */
  fight(combat: Combat): number {
    const { heroes, foes } = this;
    heroes.reset();
    foes.reset();
    for (let round = 1; round <= MOST_ROUNDS; round++) {
      combat.beginRound?.(round);
      if (heroes.isDown || foes.isDown) return round;
      for (const each of round === 1 ? this.#firstRound : this.#laterRounds) {
        const other = each.side === heroes ? foes : heroes;
        const target = each.health > 0 && other.target(this.random);
        if (target) {
          this.attacks++;
          combat.attack(each, target);
          if (other.isDown) return round;
        }
        const { damages, next } = each.stance;
        each.stance = next;
        if (damages.length === 0) continue;
        combat.tend(each, damages);
        if (each.side.isDown) return round;
      }
    }
    return MOST_ROUNDS;
  }
}
