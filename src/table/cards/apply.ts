import { DECKS } from '../../rules/cards/decks';
import { byId, nameOf } from '../fields';
import { confirm, openAction } from '../game';
import { refuse } from '../refusal';
import { amend, logEvent, newEntry, sheetOf } from '../turn';
import type { CardCommand, Named, Opponent } from './command';
import { type CardTurn, discardCards, drawCard, handOf, redeal, settleHand, undoably } from './dealing';
import type { Opposition } from './entry';
import { asCardSheet, asJudgeable, CARD_RULES, requireLevel } from './game';
import { judgePlay } from './judging';
import { enterFlip, play } from './playing';
import { fitSheet, scoreOf } from './sheet';
import type { Attribute } from './table';
import { dealDamage, heal, takeWounds } from './wounds';

function oppositionOf(turn: CardTurn, opponent: Opponent): Opposition {
  if ('value' in opponent) return { name: 'Opponent', value: opponent.value };
  const group = opponent.characterIds.map((id) => asCardSheet(sheetOf(turn, id)));
  const [first] = group;
  if (!first) refuse('invalid', 'Choose who opposes.');
  // A group is not named for its best member, which would tell players who that is.
  const name = group.length === 1 ? nameOf(first) : `a group of ${group.length}`;
  return { name, value: Math.max(...group.map((sheet) => scoreOf(sheet, opponent.attributeId))) };
}

function oppose(turn: CardTurn, { target, opponent }: Named<'opposePlay'>): void {
  const opposition = opponent && oppositionOf(turn, opponent);
  if ('entryId' in target) judgePlay(Object.assign(asJudgeable(amend(turn, target.entryId)), { opponent: opposition }));
  else confirm(openAction(CARD_RULES, turn, target.characterId)).opponent = opposition;
}

function readAura(turn: CardTurn, given: string | null): void {
  const real = turn.table.realDeck;
  undoably(turn, null, () => {
    const card = (real ? given : drawCard(turn)) ?? refuse('rule', 'There is no card to flip.');
    const base = newEntry(turn, null);
    turn.written.entries.push({ ...base, kind: 'cards', event: 'aura', cards: [card], real });
    discardCards(turn, [card]);
    return base.id;
  });
}

function changeDeck(turn: CardTurn, { deck, mapping }: Named<'changeDeck'>): void {
  const { table } = turn;
  const { attributes, name } = DECKS[deck];
  if (deck === table.deck) refuse('rule', 'The table already uses that deck.');
  turn.written.sheets.push(
    ...turn.read.sheets.map((sheet) => fitSheet(fitSheet(asCardSheet(sheet), table.attributes), attributes, mapping)),
  );
  Object.assign(table, { deck, attributes });
  for (const action of table.actions) Object.assign(action, { suggestedId: null, ruledId: null });
  redeal(turn);
  logEvent(turn, null, `Changes to the ${name} deck`);
}

export function applyCards(turn: CardTurn, command: CardCommand): void {
  const { table } = turn;
  const attributeOf = (id: string): Attribute =>
    byId(table.attributes, id) ?? refuse('missing', 'The table has no such attribute.');
  switch (command.type) {
    case 'play':
      return play(turn, command);
    case 'enterFlip':
      return enterFlip(turn, command);
    case 'declarePlay': {
      const { words, skillId, attributeId } = command;
      Object.assign(openAction(CARD_RULES, turn, command.characterId), { words, skillId, suggestedId: attributeId });
      return;
    }
    case 'callPlay': {
      const { words, difficulty, attributeId } = command;
      requireLevel(difficulty);
      for (const id of command.characterIds) {
        Object.assign(confirm(openAction(CARD_RULES, turn, id)), {
          words,
          difficulty,
          ruledId: attributeId,
          suggestedId: null,
          opponent: null,
        });
      }
      return;
    }
    case 'opposePlay':
      return oppose(turn, command);
    case 'damage':
      return dealDamage(turn, command);
    case 'takeWounds':
      return takeWounds(turn, command);
    case 'heal':
      return heal(turn, command);
    case 'refill':
      return settleHand(turn, handOf(turn, command.characterId));
    case 'readAura':
      return readAura(turn, command.card);
    case 'redeal':
      redeal(turn);
      return logEvent(turn, null, 'Shuffles every card and deals again');
    case 'changeDeck':
      return changeDeck(turn, command);
    case 'setRealDeck':
      if (table.realDeck === command.realDeck) return;
      table.realDeck = command.realDeck;
      return redeal(turn);
    case 'setHouseRule':
      table.houseRule = command.houseRule;
      return;
    case 'setTies':
      table.tiesSucceed = command.tiesSucceed;
      return;
    case 'renameAttribute':
      attributeOf(command.attributeId).name = command.name;
      return;
    case 'setSuit':
      if (!DECKS[table.deck].attributes.some(({ suit }) => suit === command.suit))
        refuse('rule', 'An attribute needs one of the deck’s ordinary suits.');
      attributeOf(command.attributeId).suit = command.suit;
  }
}
