import { type Sides, SIDES } from '../../rules/dice/die';
import { startsOn } from '../dice/model/arms';
import { AMOUNTS, type DiceSheet, type Modifier, MODIFIER_KINDS, MODIFIER_SOURCES } from '../dice/model/sheet';
import { capitalised } from '../log/phrases';
import { LIMITS } from '../model/limits';
import { nameOf } from '../model/names';
import { ofKind, type Placed, type Reading, refuseAt, within } from './draft';
import type { Hints } from './hints';
import { split, unquoted } from './mask';
import { HINTS, keyOf, rowMeant, rowNamed, SOUNDS_ARMOUR, SOUNDS_MARTIAL } from './words';

type Skills = DiceSheet['skills'];
type Row = Omit<Modifier, 'id'>;

export function sidesIn(fact: Placed, digits: string): Sides {
  const known = SIDES.find((sides) => sides === Number(digits));
  return known ?? refuseAt(fact, `must be one of ${SIDES.map((sides) => `d${sides}`).join(', ')}`);
}

/** The skills after "on": null for all, and undefined if it is not there or names a skill that the sheet lacks. */
function skillsOn(skills: Skills, hints: Hints): Skills | null | undefined {
  return hints.take((hint) => {
    if (!hint.startsWith('on ')) return undefined;
    const word = HINTS.get(keyOf(hint.slice(3)));
    if (word === 'all' || word === 'none') return word === 'all' ? null : [];
    const named = split(hint.slice(3), / and | or |[&/]/g).map(({ text }) => rowNamed(skills, text));
    return named.every((skill) => skill !== undefined) ? named : undefined;
  });
}

function likelySource(fact: Placed, isStatic: boolean, on: Skills | null | undefined): Modifier['source'] {
  if (fact.kind === 'weapons' || fact.kind === 'armour') return fact.kind === 'weapons' ? 'weapon' : 'armour';
  if (!isStatic) return 'advantage';
  return (on?.length ? on.every(({ defense }) => defense) : SOUNDS_ARMOUR.test(fact.name)) ? 'armour' : 'weapon';
}

/** Reads `Spear +1d8`, `Jerkin +1d4 on Dodge` or `Keen eyes +1 soft on Notice (race)`. */
function modifierOf(reading: Reading, skills: Skills, others: Row[], fact: Placed, hints: Hints): Row | null {
  const { 1: count, 2: sides } = /^\+?(\d*)d(\d+)$/.exec(fact.value) ?? [];
  const named = hints.word(...MODIFIER_KINDS);
  const on = skillsOn(skills, hints);
  // These are taken before the skills, since a skill's name may start like one of them.
  const damage = hints.number('damage|dmg');
  const die = sides ?? hints.take((hint) => /^d(\d+)$/.exec(hint)?.[1]) ?? '6';
  const bare = hints.all((hint) => (HINTS.has(keyOf(hint)) ? undefined : rowMeant(skills, hint, 3)));
  const given = bare.length > 0 ? skills.filter((skill) => bare.includes(skill) || on?.includes(skill)) : on;
  // A bare `Sword +2` could be dice or damage.
  const plain =
    /^[+-]\d+$/.test(fact.value) && named !== 'static' && (named ?? (given !== undefined || fact.kind === 'modifiers'));
  if (sides === undefined ? !plain : named && named !== 'static') return null;
  const kind = sides === undefined ? (named ?? 'inherent') : 'static';
  const name = unquoted(fact.name) || (fact.name ? '' : capitalised(fact.kind));
  if (fact.on && on === undefined) return null;
  const namesake = rowNamed(skills, fact.name);
  const stated = given === undefined && namesake ? [namesake] : given;
  const source =
    hints.word(...MODIFIER_SOURCES) ??
    (damage === undefined ? likelySource(fact, kind === 'static', stated) : 'weapon');
  const suited = skills.filter(({ defense }) => defense === (source === 'armour'));
  const weaponSkill = suited.find((skill) => SOUNDS_MARTIAL.test(skill.name)) ?? suited[0];
  const usual =
    source === 'armour' ? suited : source === 'weapon' ? suited.filter((each) => each === weaponSkill) : null;
  if (stated === undefined)
    reading.remarks.push(
      `${name} names no skill, so it is on ${usual ? usual.map(nameOf).join(', ') || 'none' : 'all'}.`,
    );
  const when = hints.word('always', 'optional');
  const skillIds = (stated === undefined ? usual : stated)?.map(({ id }) => id) ?? null;
  return {
    name,
    source,
    kind,
    amount: within(
      fact,
      sides === undefined ? Number(fact.value) : Math.max(Number(count), count === '' ? 1 : 0),
      AMOUNTS[kind].min,
      AMOUNTS[kind].max,
    ),
    die: sidesIn(fact, die),
    skillIds,
    always: when ? when === 'always' : startsOn({ source, skillIds }, others),
    damage: within(fact, damage ?? 0, -LIMITS.damage, LIMITS.damage),
  };
}

/** `held` are the modifiers that the sheet has already. */
export function givenModifiers(reading: Reading, skills: Skills, held: Row[] = []): Row[] {
  const others = [...held];
  return reading.rows(ofKind('modifiers', 'weapons', 'armour', 'unlabelled', 'skills', 'gear'), (fact, hints) => {
    const row = modifierOf(reading, skills, others, fact, hints);
    if (row) others.push(row);
    return row;
  });
}
