import { cardById } from '../../../rules/cards/decks';
import { blowStep } from '../../log/fight-text';
import { capitalised, counted, isolated, signed } from '../../log/phrases';
import { NO_SUIT } from '../model/ability';
import type { BlowTerms, CardAttack } from '../model/attack';
import type { PlayEntry } from '../model/entry';
import { blowIn } from '../model/judging';
import { costOf, SPELL_PARTS } from '../model/spell';
import { houseEffect, names, valueText } from './entry-text';
import { targetText } from './target-text';

function targetSteps(entry: PlayEntry, target: number | null, terms?: BlowTerms): string[] {
  const { difficulty, total, tiesSucceed } = entry;
  if (difficulty === null) return [];
  const sums = `Target: ${targetText(entry, terms)}`;
  if (target === null || total === null) return [`${sums}, so the action is automatic`];
  if (total === target) return [sums, `${total} ties ${target}, and ties ${tiesSucceed ? 'succeed' : 'fail'}`];
  return [sums, `${total} ${total > target ? 'beats' : 'misses'} ${target} by ${Math.abs(total - target)}`];
}

function blowSteps(entry: PlayEntry, attack: CardAttack): string[] {
  return attack.blows.flatMap((blow) => {
    const { terms } = blow;
    if (!terms) return blowStep(blow);
    const { target, base, damage } = blowIn(entry, attack, terms);
    const against = `${isolated(attack.defended ? attack.attacker : blow.name)}’s ${isolated(terms.against)}`;
    return [
      ...targetSteps(entry, target, { ...terms, against }),
      damage === null
        ? ''
        : `Damage: ${isolated(terms.basis)} ${base}, weapon ${signed(attack.bonus ?? 0)}, ${attack.defended && entry.exchange ? `exchange card ${valueText([entry.exchange])}, ` : ''}protection −${terms.protection} = ${damage}`,
      blowStep(blow),
    ];
  });
}

export function playSteps(entry: PlayEntry): string[] {
  const { attribute, overruled, skill, played, house, flips, total, real, attack, shifts, spell, doom } = entry;
  const addends = [attribute.value, ...[...played, ...flips].map((id) => cardById(id).value)];
  return [
    attack?.defended ? `${isolated(attack.blows[0]?.name ?? '')} defends` : '',
    `${isolated(attribute.name)} ${attribute.value}, ${attribute.suit === NO_SUIT ? 'no trump' : `trump ${capitalised(attribute.suit)}`}${overruled === null ? '' : `, overruled from ${isolated(overruled)}`}`,
    spell
      ? `Spell: ${SPELL_PARTS.map((part) => `${part} ${spell[part]}`).join(', ')}, for ${costOf(spell)} points`
      : '',
    skill === null ? '' : `Skill: ${isolated(skill)}, one level easier`,
    ...shifts.map(
      ({ name, levels }) =>
        `${isolated(name)}: ${counted(Math.abs(levels), 'level')} ${levels < 0 ? 'harder' : 'easier'}`,
    ),
    total === null ? 'The cards stay in the hand' : `${real ? 'Real deck: played' : 'Played'} ${names(played)}`,
    house === null ? '' : `House card: ${names([house])}, ${houseEffect(entry)}`,
    flips.length > 0 ? `Trump flips: ${names(flips)}` : '',
    total === null ? '' : `Total: ${addends.join(' + ')} = ${total}`,
    doom.length > 0 ? `The GM spends ${names(doom)}` : '',
    ...(attack ? blowSteps(entry, attack) : targetSteps(entry, entry.target)),
  ].filter(Boolean);
}
