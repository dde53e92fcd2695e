import { type Sides, SIDES } from '../../../rules/dice/die';
import type { LineReader } from '../../log/row-line';
import { LIMITS } from '../../model/limits';
import { skillsSuitedTo, startsOn } from '../model/arms';
import { AMOUNTS, type DiceSheet, type Modifier, MODIFIER_SOURCES } from '../model/sheet';

type Skills = DiceSheet['skills'];

const sidesOf = (typed: string | undefined): Sides | undefined => SIDES.find((sides) => sides === Number(typed));

/** `Might d8` */
export const dieLine: LineReader<DiceSheet['attributes'][number]> = (details) => {
  const die = sidesOf(details.next(/^(?:1?[dw])?(\d+)$/)?.[1]);
  return die ? { die } : null;
};

/** `Swordplay 4 Agility`, or `Parry 3 Agility defense` */
export function skillLine(attributes: DiceSheet['attributes']): LineReader<Skills[number]> {
  return (details) => {
    const rank = details.number(1, LIMITS.pool);
    const defense = details.word('defense', 'defence');
    const attribute = details.row(attributes);
    return rank ? { rank, ...(attribute && { attributeId: attribute.id }), ...(defense && { defense: true }) } : null;
  };
}

const ARMOUR_NAMES = /\b(armou?r|(chain)?mail|shield|buckler|(breast)?plate|leathers?|helm(et)?)\b/i;

/** `Sabre +2d6 Swordplay damage +1`, `Mail +1d6`, `Keen eyes +1 Notice` or `Lucky +1 soft` */
export function modifierLine(skills: Skills, others: readonly Modifier[] = []): LineReader<Modifier> {
  return (details, name) => {
    const dice = details.next(/^\+?(\d*)[dw](\d+)$/);
    const kind = dice ? 'static' : (details.word('soft', 'inherent') ?? 'inherent');
    const amount = dice ? Number(dice[1] || 1) : details.number(AMOUNTS[kind].min, AMOUNTS[kind].max);
    const die = dice ? sidesOf(dice[2]) : 6;
    if (amount === undefined || amount < AMOUNTS[kind].min || amount > AMOUNTS[kind].max || !die) return null;

    const named: Skills = [];
    const said = details.word('armor') ? 'armour' : details.word(...MODIFIER_SOURCES);
    const always = details.word('always');
    const damaging = details.word('damage');
    for (let skill = details.row(skills); skill; skill = details.row(skills)) named.push(skill);
    const damage = damaging ? details.number(-LIMITS.damage, LIMITS.damage) : 0;
    if (damage === undefined) return null;

    const protects = named.length > 0 ? named.every(({ defense }) => defense) : ARMOUR_NAMES.test(name);
    const source = said ?? (damaging ? 'weapon' : !dice ? 'advantage' : protects ? 'armour' : 'weapon');
    const isArms = source === 'weapon' || source === 'armour';
    const usual = isArms ? skillsSuitedTo(source, skills).slice(0, source === 'weapon' ? 1 : undefined) : null;
    const skillIds = named.length > 0 ? [...new Set(named.map(({ id }) => id))] : usual;
    return {
      source,
      kind,
      amount,
      die,
      damage,
      skillIds,
      always: startsOn({ source, skillIds }, others) || always !== undefined,
    };
  };
}
