import { cardById } from '../../../rules/cards/decks';
import { worth } from '../../../rules/cards/hand';
import { houseShift } from '../../../rules/cards/verdict';
import { counted, type Gist, isolated, opponentName, shownName, signed } from '../../log/phrases';
import type { CardEventEntry, PlayEntry } from '../model/entry';
import { cardName } from './names';

export const names = (ids: readonly string[]): string => ids.map((id) => cardName(cardById(id))).join(', ');

export const valueText = (ids: readonly string[]): string => signed(worth(ids.map(cardById)));

export function playGist({ attribute, spell, opponent, total }: PlayEntry): Gist {
  return {
    what: `${spell ? shownName(spell) : isolated(attribute.name)}${opponent ? ` against ${opponentName(opponent)}` : ''}`,
    value: total === null ? '' : `total ${total}`,
  };
}

export function houseEffect({ house, houseRule }: PlayEntry): string {
  const shift = houseShift(houseRule, house === null ? null : cardById(house));
  if (houseRule === 'addCard') return `difficulty ${signed(shift)}`;
  return shift === 0 ? 'no change' : `${shift > 0 ? 'setback' : 'rally'} ${signed(shift)}`;
}

export const AURA_ANSWERS = { positive: 'yes', negative: 'no', neutral: 'neither' } as const;

export function cardEventText({ event, cards }: CardEventEntry): string {
  if (event === 'wounds') return `Takes ${counted(cards.length, 'wound')}, discarding ${names(cards)}`;
  return `Aura reading, ${cards.map((id) => `${names([id])}: ${AURA_ANSWERS[cardById(id).aura]}`).join()}`;
}
