import { ARTS, spellPoints } from '../cards/model/spell';
import { capitalised } from '../log/phrases';
import { fullHealth } from '../model/health';
import { byId } from '../model/ids';
import { LIMITS } from '../model/limits';
import type { CommonSheet, Counter } from '../model/sheet';
import { agreed, numberIn, ofKind, ofStat, type Placed, type Reading, withIds, within } from './draft';
import type { Hints } from './hints';
import { unquoted } from './mask';
import { couldBeRow, keyOf, rowNamed, STATS } from './words';

/** A counter, and whether damage comes off it. Only one for spell points has an id yet. */
export type GivenCounter = Omit<Counter, 'id'> & { id?: string; health: boolean; fact: Placed };

export function healthCounter(fact: Placed, max: number): GivenCounter {
  return { name: 'Health', ...fullHealth(within(fact, max, 1, LIMITS.counter)), health: true, fact };
}

function counterOf(fact: Placed, hints: Hints): GivenCounter | null {
  const { 1: now, 2: most } = /^([+-]?\d+)(?:\/(\d+))?$/.exec(fact.value) ?? [];
  if (now === undefined) return null;
  const stat = fact.kind === 'stat' ? STATS.get(keyOf(fact.name)) : undefined;
  if (stat === 'health' && most === undefined) return healthCounter(fact, Number(now));
  const value = within(fact, Number(now), -LIMITS.counter, LIMITS.counter);
  const art = ARTS.find((each) => each === stat) ?? hints.word(...ARTS);
  const max = within(fact, Number(most ?? (art && stat ? now : 0)), 0, LIMITS.counter);
  const name = stat ? (art ? spellPoints(art, 0).name : capitalised(stat)) : unquoted(fact.name);
  return { ...(art && { id: art }), name, value, max, health: stat === 'health' || !!hints.word('health'), fact };
}

/** Outside a Counters list, a counter is known by its maximum or by its name in the template. */
export function givenCounters(reading: Reading, starter: CommonSheet): GivenCounter[] {
  const isCounter = (fact: Placed): boolean =>
    fact.kind === 'counters' ||
    ofStat('health', 'experience', ...ARTS)(fact) ||
    (ofKind('unlabelled', 'gear')(fact) &&
      (rowNamed(starter.counters, fact.name) !== undefined || (fact.value.includes('/') && couldBeRow(fact.name))));
  return reading.rows(isCounter, counterOf);
}

/** The experience that has been spent on the character, if the text says. */
export function spentOf(reading: Reading): Pick<CommonSheet, 'spent'> {
  const given = reading.rows(ofStat('experienceSpent'), (fact) => {
    const value = numberIn(fact, 0, LIMITS.counter);
    return value === null ? null : { fact, value };
  });
  const spent = agreed(given);
  return spent === undefined ? {} : { spent };
}

/** The counters that were given, with `more` from a game's own notation. Without a Counters list, the starter's join them. */
export function countersOf(
  reading: Reading,
  starter: CommonSheet,
  more: GivenCounter[] = [],
): Pick<CommonSheet, 'counters' | 'healthId'> {
  const all = [...givenCounters(reading, starter), ...more];
  const roles = [all.filter(({ health }) => health), ...ARTS.map((art) => all.filter(({ id }) => id === art))];
  for (const role of roles) agreed(role.map(({ fact, value, max }) => ({ fact, value: `${value}/${max}` })));
  const given = withIds(
    'counter',
    all.filter((counter) => roles.every((role) => role.indexOf(counter) < 1)),
    starter.counters,
  );
  const health = given.find((counter) => counter.health);
  const usual = reading.lists('counters')
    ? []
    : starter.counters.filter(
        ({ id, name }) => !rowNamed(given, name) && !byId(given, id) && !(health && id === starter.healthId),
      );
  const usualHealth = byId(usual, starter.healthId);
  if (usualHealth) reading.filled.push(`${usualHealth.name} ${usualHealth.max}`);
  return {
    counters: [...given.map(({ id, name, value, max }) => ({ id, name, value, max })), ...usual],
    healthId: (health ?? usualHealth)?.id ?? null,
  };
}
