import { cardById } from '../../../rules/cards/decks';
import { LEVEL } from '../../../rules/cards/ladder';
import { houseShift } from '../../../rules/cards/verdict';
import { capitalised, counted, type Gist, signed } from '../../log/phrases';
import type { CardEventEntry, PlayEntry } from '../model/entry';
import { cardName, difficultyText } from './names';

const names = (ids: readonly string[]): string => ids.map((id) => cardName(cardById(id))).join(', ');

export function playGist({ attribute, opponent, total }: PlayEntry): Gist {
  return {
    what: `${attribute.name}${opponent ? ` against ${opponent.name}` : ''}`,
    value: total === null ? '' : `total ${total}`,
  };
}

export function houseEffect({ house, houseRule }: PlayEntry): string {
  const shift = houseShift(houseRule, house === null ? null : cardById(house));
  if (houseRule === 'addCard') return `difficulty ${signed(shift)}`;
  return shift === 0 ? 'no change' : `${shift > 0 ? 'setback' : 'rally'} ${signed(shift)}`;
}

function targetSteps(entry: PlayEntry): string[] {
  const { difficulty, skill, house, opponent, target, total, tiesSucceed } = entry;
  if (difficulty === null) return [];
  const parts = [
    difficultyText(difficulty),
    skill === null ? '' : `skill ${signed(-LEVEL)}`,
    house === null ? '' : `house card ${signed(houseShift(entry.houseRule, cardById(house)))}`,
    opponent ? `${opponent.name} ${signed(opponent.value ?? 0)}` : '',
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

export function playSteps(entry: PlayEntry): string[] {
  const { attribute, overruled, skill, played, house, flips, total, real } = entry;
  const addends = [attribute.value, ...[...played, ...flips].map((id) => cardById(id).value)];
  return [
    `${attribute.name} ${attribute.value}, trump ${capitalised(attribute.suit)}${overruled === null ? '' : `, overruled from ${overruled}`}`,
    skill === null ? '' : `Skill: ${skill}, one level easier`,
    total === null ? 'The cards stay in the hand' : `${real ? 'Real deck: played' : 'Played'} ${names(played)}`,
    house === null ? '' : `House card: ${names([house])}, ${houseEffect(entry)}`,
    flips.length > 0 ? `Trump flips: ${names(flips)}` : '',
    total === null ? '' : `Total: ${addends.join(' + ')} = ${total}`,
    ...targetSteps(entry),
  ].filter(Boolean);
}

export const AURA_ANSWERS = { positive: 'yes', negative: 'no', neutral: 'neither' } as const;

export function cardEventText({ event, cards }: CardEventEntry): string {
  if (event === 'wounds') return `Takes ${counted(cards.length, 'wound')}, discarding ${names(cards)}`;
  return `Aura reading, ${cards.map((id) => `${names([id])}: ${AURA_ANSWERS[cardById(id).aura]}`).join()}`;
}
