import type { Random } from '../../rules/random';
import { clamp } from '../model/limits';
import type { SeenFighter } from '../views/fight';
import type { Stance } from './stance';

/** A fighter in one of a forecast's fights. */
export class Combatant {
  health = 0;
  stance: Stance;
  /** Where they are in their side's queue. */
  rank = 0;

  constructor(
    readonly fighter: SeenFighter,
    /** Where they are in the order. */
    readonly place: number,
    readonly firstStance: Stance,
    readonly side: Side,
  ) {
    this.stance = firstStance;
  }

  /** Below 0 it heals. */
  lose(damage: number): void {
    this.side.setHealth(this, clamp(this.health - damage, 0, this.fighter.health?.max ?? 0));
  }
}

/** One side of a fight. Its queue has the fallen and then the weakest first, so finding a target takes no search. */
export class Side {
  #start: Combatant[] = [];
  #queue: Combatant[] = [];
  #fallen = 0;

  /** `focused`: the other side attacks its weakest. Otherwise it attacks at random, and only the fallen need sorting. */
  constructor(readonly focused: boolean) {}

  enlist(members: readonly Combatant[]): void {
    const healthOf = ({ fighter }: Combatant): number => fighter.health?.value ?? 0;
    this.#start = members.toSorted((a, b) => healthOf(a) - healthOf(b));
    this.#queue = [...this.#start];
  }

  reset(): void {
    this.#fallen = 0;
    this.#start.forEach((each, rank) => {
      this.#put(each, rank);
      each.stance = each.firstStance;
      each.health = each.fighter.health?.value ?? 0;
      if (each.health === 0) this.#fallen++;
    });
  }

  get isDown(): boolean {
    return this.#fallen === this.#queue.length;
  }

  target(random: Random): Combatant | undefined {
    return this.#queue[this.#fallen + (this.focused ? 0 : random(this.#queue.length - this.#fallen))];
  }

  setHealth(member: Combatant, health: number): void {
    const [stood, stands] = [member.health > 0, health > 0];
    member.health = health;
    if (stood !== stands) this.#swap(member, stands ? --this.#fallen : this.#fallen++);
    if (!stands || !this.focused) return;
    while (member.rank > this.#fallen && this.#precedes(member, member.rank - 1)) this.#swap(member, member.rank - 1);
    while (member.rank + 1 < this.#queue.length && !this.#precedes(member, member.rank + 1))
      this.#swap(member, member.rank + 1);
  }

  #precedes({ health, place }: Combatant, rank: number): boolean {
    const other = this.#queue[rank];
    return other !== undefined && (health - other.health || place - other.place) < 0;
  }

  #put(member: Combatant, rank: number): void {
    this.#queue[rank] = member;
    member.rank = rank;
  }

  /** Moves a member to a rank, one step at a time if the queue is sorted, so that the others keep their order. */
  #swap(member: Combatant, rank: number): void {
    while (member.rank !== rank) {
      const to = this.focused ? member.rank + Math.sign(rank - member.rank) : rank;
      this.#put(this.#queue[to] ?? member, member.rank);
      this.#put(member, to);
    }
  }
}
