import { cardById } from '../../../rules/cards/decks';
import { LEVEL } from '../../../rules/cards/ladder';
import { houseShift } from '../../../rules/cards/verdict';
import { blowStep } from '../../log/fight-text';
import { capitalised, counted, signed } from '../../log/phrases';
import { NO_SUIT } from '../model/ability';
import type { Opposition } from '../model/action';
import type { CardAttack, Shifts } from '../model/attack';
import type { PlayEntry } from '../model/entry';
import { blowIn, houseRuleFor } from '../model/judging';
import { costOf, SPELL_PARTS } from '../model/spell';
import { houseEffect, names, valueText } from './entry-text';
import { difficultyText } from './names';

function targetSteps(
  entry: PlayEntry,
  opponent: Pick<Opposition, 'name' | 'value'> | null,
  target: number | null,
  shifts: Shifts,
): string[] {
  const { difficulty, skill, house, total, tiesSucceed } = entry;
  if (difficulty === null) return [];
  const parts = [
    difficultyText(difficulty),
    skill === null ? '' : `skill ${signed(-LEVEL)}`,
    ...shifts.map(({ name, levels }) => `${name} ${signed(-LEVEL * levels)}`),
    house === null ? '' : `house card ${signed(houseShift(houseRuleFor(entry, opponent !== null), cardById(house)))}`,
    opponent ? `${opponent.name} ${signed(opponent.value ?? 0)}` : '',
    opponent && entry.exchange ? `exchange card ${valueText([entry.exchange])}` : '',
    entry.doom.length > 0 ? `Doom ${valueText(entry.doom)}` : '',
  ];
  const sums = `Target: ${parts.filter(Boolean).join(', ')}`;
  if (target === null || total === null) return [`${sums} = 0, so the action is automatic`];
  if (total === target)
    return [`${sums} = ${target}`, `${total} ties ${target}, and ties ${tiesSucceed ? 'succeed' : 'fail'}`];
  return [
    `${sums} = ${target}`,
    `${total} ${total > target ? 'beats' : 'misses'} ${target} by ${Math.abs(total - target)}`,
  ];
}

function blowSteps(entry: PlayEntry, attack: CardAttack): string[] {
  return attack.blows.flatMap((blow) => {
    const { terms } = blow;
    if (!terms) return blowStep(blow);
    const { target, base, damage } = blowIn(entry, attack, terms);
    const opponent = {
      name: `${attack.defended ? attack.attacker : blow.name}’s ${terms.against}`,
      value: terms.opposition,
    };
    return [
      ...targetSteps(entry, opponent, target, [...entry.shifts, ...terms.shifts]),
      damage === null
        ? ''
        : `Damage: ${terms.basis} ${base}, weapon ${signed(attack.bonus ?? 0)}, ${attack.defended && entry.exchange ? `exchange card ${valueText([entry.exchange])}, ` : ''}protection −${terms.protection} = ${damage}`,
      blowStep(blow),
    ];
  });
}

export function playSteps(entry: PlayEntry): string[] {
  const { attribute, overruled, skill, played, house, flips, total, real, attack, shifts, spell, doom } = entry;
  const addends = [attribute.value, ...[...played, ...flips].map((id) => cardById(id).value)];
  return [
    attack?.defended ? `${attack.blows[0]?.name ?? ''} defends` : '',
    `${attribute.name} ${attribute.value}, ${attribute.suit === NO_SUIT ? 'no trump' : `trump ${capitalised(attribute.suit)}`}${overruled === null ? '' : `, overruled from ${overruled}`}`,
    spell
      ? `Spell: ${SPELL_PARTS.map((part) => `${part} ${spell[part]}`).join(', ')}, for ${costOf(spell)} points`
      : '',
    skill === null ? '' : `Skill: ${skill}, one level easier`,
    ...shifts.map(
      ({ name, levels }) => `${name}: ${counted(Math.abs(levels), 'level')} ${levels < 0 ? 'harder' : 'easier'}`,
    ),
    total === null ? 'The cards stay in the hand' : `${real ? 'Real deck: played' : 'Played'} ${names(played)}`,
    house === null ? '' : `House card: ${names([house])}, ${houseEffect(entry)}`,
    flips.length > 0 ? `Trump flips: ${names(flips)}` : '',
    total === null ? '' : `Total: ${addends.join(' + ')} = ${total}`,
    doom.length > 0 ? `The GM spends ${names(doom)}` : '',
    ...(attack ? blowSteps(entry, attack) : targetSteps(entry, entry.opponent, entry.target, shifts)),
  ].filter(Boolean);
}
