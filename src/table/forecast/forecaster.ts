import { sum } from '../../rules/chance';
import { seeded } from '../../rules/random';
import type { CardSheet } from '../cards/model/sheet';
import type { DiceSheet } from '../dice/model/sheet';
import { byId } from '../model/ids';
import { Battle, type Combat } from './battle';
import { cardCombat } from './cards';
import { diceCombat } from './dice';
import type { Forecast } from './forecast';
import { isLeftOut, type Matchup } from './matchup';
import type { Combatant } from './side';
import { MOST_ROUNDS, type Stance } from './stance';

/** One seed for all, so that a matchup always gives the same figures. */
const SEED = 1;
/** Fights with more attacks than this, on average, are played fewer times. */
const USUAL_ATTACKS = 200;

/** Plays one matchup many times, and keeps the tally. */
export class Forecaster {
  readonly #battle: Battle;
  readonly #combat: Combat;
  readonly #heroes: { combatant: Combatant; downs: number }[];
  readonly #lastRounds = Array<number>(MOST_ROUNDS + 1).fill(0);
  readonly #notes: Pick<Forecast, 'harmless' | 'leftOut'>;
  #wins = 0;
  #undecided = 0;
  fights = 0;

  constructor(
    matchup: Matchup,
    readonly mostFights: number,
  ) {
    const { table, sheets } = matchup;
    const battle = (this.#battle = new Battle(matchup, seeded(SEED)));
    const sheetOf = ({ fighter }: Stance): unknown => byId(sheets, fighter.characterId);
    this.#combat =
      table.game === 'dice'
        ? diceCombat(table, sheetOf as (stance: Stance) => DiceSheet, battle.random)
        : cardCombat(table, sheetOf as (stance: Stance) => CardSheet, battle);
    this.#heroes = battle.fighters.flatMap((combatant) =>
      combatant.side === battle.heroes ? { combatant, downs: 0 } : [],
    );
    const leftOut = table.fight.fighters.filter((each) => isLeftOut(table.game, each)).map(({ name }) => name);
    this.#notes = { harmless: this.#harmless(), leftOut };
  }

  get attacks(): number {
    return this.#battle.attacks;
  }

  get done(): boolean {
    return this.fights >= this.mostFights || this.attacks >= this.mostFights * USUAL_ATTACKS;
  }

  /** Plays whole fights until about this many more attacks have been made. */
  play(attacks: number): void {
    const battle = this.#battle;
    const until = this.attacks + attacks;
    while (!this.done && this.attacks < until) {
      const round = battle.fight(this.#combat);
      this.fights++;
      this.#lastRounds[round] = (this.#lastRounds[round] ?? 0) + 1;
      if (!battle.heroes.isDown && battle.foes.isDown) this.#wins++;
      else if (!battle.heroes.isDown) this.#undecided++;
      for (const hero of this.#heroes) if (hero.combatant.health === 0) hero.downs++;
    }
  }

  forecast(): Forecast {
    const { fights, done } = this;
    const roundAt = (share: number): number =>
      this.#lastRounds.findIndex((_, round) => sum(this.#lastRounds.slice(0, round + 1)) >= share * fights);
    const mean = sum(this.#lastRounds.map((count, round) => count * round)) / fights;
    return {
      fights,
      done,
      win: this.#wins / fights,
      undecided: this.#undecided / fights,
      rounds: { mean, usual: roundAt(0.5), low: roundAt(0.1), high: roundAt(0.9) },
      down: this.#heroes.map(({ combatant: { fighter }, downs }) => {
        const { id, characterId, name } = fighter;
        return { id, characterId, name, chance: downs / fights };
      }),
      ...this.#notes,
    };
  }

  #harmless(): Forecast['harmless'] {
    const standing = this.#battle.fighters.filter(({ fighter }) => fighter.state !== 'down');
    const cast = [
      ...new Map(standing.map((each) => [`${each.fighter.side} ${each.fighter.characterId}`, each])).values(),
    ];
    return cast.flatMap(({ side, firstStance, fighter: { characterId } }) => {
      const safe = cast.filter(
        (target) => target.side !== side && !this.#combat.canHurt(firstStance, target.firstStance),
      );
      return safe.length > 0 ? { characterId, targetIds: safe.map(({ fighter }) => fighter.characterId) } : [];
    });
  }
}
