import { cardById } from '../../../rules/cards/decks';
import { worth } from '../../../rules/cards/hand';
import { houseShift } from '../../../rules/cards/verdict';
import { questionText } from '../../log/event-text';
import { counted, type Gist, isolated, opponentName, shownName, signed } from '../../log/phrases';
import { answerOfAura } from '../../model/question';
import type { CardEventEntry, PlayEntry } from '../model/entry';
import { cardOrNone } from '../model/judging';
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
  const shift = houseShift(houseRule, cardOrNone(house));
  if (houseRule === 'addCard') return `difficulty ${signed(shift)}`;
  return shift === 0 ? 'no change' : `${shift > 0 ? 'setback' : 'rally'} ${signed(shift)}`;
}

export function auraAnswer({ cards, question }: CardEventEntry): string {
  return cards.map((id) => answerOfAura(cardById(id).aura, question?.likelihood)).join();
}

export function cardEventText(entry: CardEventEntry): string {
  const { event, cards, question } = entry;
  if (event === 'wounds') return `Takes ${counted(cards.length, 'wound')}, discarding ${names(cards)}`;
  const answer = auraAnswer(entry);
  return question ? questionText(question, answer, names(cards)) : `Aura reading, ${names(cards)}: ${answer}`;
}
